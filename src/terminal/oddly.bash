# Bash completion for oddly. The program itself says what may come next: a first line of "files"
# or "words", and then a word a line.
_oddly() {
    local lines
    mapfile -t lines < <("$1" help --complete -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
    COMPREPLY=("${lines[@]:1}")
    if [[ ${lines[0]-} == files ]]; then
        compopt -o default 2>/dev/null
    fi
    return 0
}
complete -F _oddly oddly
