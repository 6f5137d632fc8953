#include "support/class.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "server/class/form.h"
#include "support/process.h"

enum { LINE_BYTES = 1000, READ_BYTES = 16384 };

void use_bare_page(void) {
    setenv("ODDLY_PAGE",
           scratch_file(
               "bare.html",
               "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'\">\n"
               "<script type=\"application/json\" id=\"oddly-own\">{}</script>\n"),
           1);
}

static const char *word_after(const char *text, const char *lead) {
    const char *at = strstr(text, lead);
    if (!at)
        fail_msg("no \"%s\" in: %s", lead, text);
    at += strlen(lead);
    return arena_slice(test_arena(), at, strcspn(at, " \n"));
}

Served serve_class(const char *lesson, const char *folder, const char *port) {
    const char *const *command =
        oddly_command((const char *const[]){"class", lesson, "--host", "127.0.0.1", "--folder",
                                            folder, port ? "--port" : NULL, port, NULL});
    int ends[2];
    assert_true(pipe(ends) == 0);
    signal(SIGPIPE, SIG_IGN);
    Served served = {.process = fork()};
    assert_true(served.process >= 0);
    if (served.process == 0) {
        dup2(ends[1], STDOUT_FILENO);
        signal(SIGINT, SIG_DFL);
        become(command, PATIENCE_SECONDS);
    }
    close(ends[1]);
    served.out = fdopen(ends[0], "r");
    Text said = {.arena = test_arena()};
    char line[LINE_BYTES];
    while (!text_has(text_string(&said), "stops the class.") &&
           fgets(line, sizeof line, served.out))
        text_add(&said, line);
    served.said = text_string(&said);
    served.port = (unsigned)strtoul(word_after(served.said, "http://127.0.0.1:"), NULL, 10);
    served.key = word_after(served.said, "#class=");
    served.code = word_after(served.said, "type the code  ");
    return served;
}

int serve_stop(Served *served, int signal_number) {
    int status = 0;
    kill(served->process, signal_number);
    waitpid(served->process, &status, 0);
    fclose(served->out);
    return exit_code_of(status);
}

pid_t serve_judge(const Served *served) {
    char line[LINE_BYTES] = "";
    FILE *children = fopen(arena_format(test_arena(), "/proc/%d/task/%d/children",
                                        (int)served->process, (int)served->process),
                           "r");
    const bool is_read = children && fgets(line, sizeof line, children);
    if (children)
        fclose(children);
    return is_read ? (pid_t)strtol(line, NULL, 10) : 0;
}

int http_connect(unsigned port) {
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)port),
                                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int connection = socket(AF_INET, SOCK_STREAM, 0);
    if (connection < 0)
        return -1;
    setsockopt(connection, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (connect(connection, (const struct sockaddr *)&address, sizeof address) == 0)
        return connection;
    close(connection);
    return -1;
}

bool http_send(int socket, const char *text) {
    for (size_t left = strlen(text); left > 0;) {
        const ssize_t count = write(socket, text, left);
        if (count <= 0)
            return false;
        text += count;
        left -= (size_t)count;
    }
    return true;
}

static bool is_whole(const char *reply) {
    static const char LENGTH[] = "Content-Length: ";
    const char *body = strstr(reply, "\r\n\r\n");
    const char *length = strstr(reply, LENGTH);
    return body && length && strlen(body) - 4 >= strtoul(length + strlen(LENGTH), NULL, 10);
}

int http_receive(int socket, char **text) {
    char *reply = heap_string("");
    size_t length = 0;
    for (ssize_t count = 1; count > 0 && !is_whole(reply);) {
        reply = heap_resize(reply, length + READ_BYTES + 1, 1);
        count = read(socket, reply + length, READ_BYTES);
        length += count > 0 ? (size_t)count : 0;
        reply[length] = '\0';
    }
    const int status = is_whole(reply) ? (int)strtol(reply + strlen("HTTP/1.1 "), NULL, 10) : 0;
    if (text)
        *text = reply;
    else
        free(reply);
    return status;
}

const char *form_of(const char *const *fields) {
    Text form = {.arena = test_arena()};
    for (; *fields; fields += 2) {
        text_format(&form, "%s%s=", form.length > 0 ? "&" : "", fields[0]);
        form_escape(&form, fields[1]);
    }
    return text_string(&form);
}

const char *http_post(const char *path, const char *secret, const char *form) {
    return arena_format(test_arena(),
                        "POST %s HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer %s\r\n"
                        "Content-Length: %zu\r\n\r\n%s",
                        path, secret, strlen(form), form);
}

Reply http_ask(const Served *served, const char *request) {
    const int socket = http_connect(served->port);
    char *text = NULL;
    assert_true(socket >= 0);
    http_send(socket, request);
    const int status = http_receive(socket, &text);
    const Reply reply = {status, arena_string(test_arena(), text)};
    free(text);
    close(socket);
    return reply;
}

const char *json_text(const char *json, const char *key) {
    const char *lead = arena_format(test_arena(), "\"%s\": \"", key);
    const char *start = strstr(json, lead);
    if (!start)
        fail_msg("no text for \"%s\" in: %s", key, json);
    start += strlen(lead);
    const char *end = start;
    while (*end && *end != '"')
        end += *end == '\\' ? 2 : 1;
    return arena_slice(test_arena(), start, (size_t)(end - start));
}
