#include "server/scribes.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

struct Scribes {
    pthread_mutex_t lock;
    pthread_cond_t news;
    pthread_t threads[SCRIBES];
    size_t count;
    size_t errands; // given, and not yet finished
    Errand *first;
    Errand *last;
    bool is_closing;
};

Scribes *scribes_new(void) {
    Scribes *scribes = heap_new(1, sizeof *scribes);
    pthread_mutex_init(&scribes->lock, NULL);
    pthread_cond_init(&scribes->news, NULL);
    return scribes;
}

static void *run_errands(void *state) {
    Scribes *scribes = state;
    pthread_mutex_lock(&scribes->lock);
    while (scribes->first || !scribes->is_closing) {
        Errand *errand = scribes->first;
        if (!errand) {
            pthread_cond_wait(&scribes->news, &scribes->lock);
            continue;
        }
        scribes->first = errand->next;
        pthread_mutex_unlock(&scribes->lock);
        errand->run(errand);
        pthread_mutex_lock(&scribes->lock);
        scribes->errands--;
    }
    pthread_mutex_unlock(&scribes->lock);
    return NULL;
}

// Signals are for the main thread alone.
static void hire(Scribes *scribes) {
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    scribes->count +=
        pthread_create(&scribes->threads[scribes->count], NULL, run_errands, scribes) == 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
}

void scribes_give(Scribes *scribes, Errand *errand) {
    pthread_mutex_lock(&scribes->lock);
    if (scribes->errands >= scribes->count && scribes->count < SCRIBES)
        hire(scribes);
    if (scribes->count > 0) {
        errand->next = NULL;
        *(scribes->first ? &scribes->last->next : &scribes->first) = errand;
        scribes->last = errand;
        scribes->errands++;
        pthread_cond_signal(&scribes->news);
    }
    pthread_mutex_unlock(&scribes->lock);
    if (scribes->count == 0)
        errand->run(errand);
}

void scribes_free(Scribes *scribes) {
    pthread_mutex_lock(&scribes->lock);
    scribes->is_closing = true;
    pthread_cond_broadcast(&scribes->news);
    pthread_mutex_unlock(&scribes->lock);
    for (size_t i = 0; i < scribes->count; i++)
        pthread_join(scribes->threads[i], NULL);
    pthread_cond_destroy(&scribes->news);
    pthread_mutex_destroy(&scribes->lock);
    free(scribes);
}
