# Bash completion for srmjudge. Where it offers nothing, bash offers file names.
_srmjudge() {
    local -A options=(
        [COMMAND]="OPTIONS"
    )
    local word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} choices=""
    [[ -n $command && -n ${options[$command]-} ]] || command=run

    case ${COMP_WORDS[COMP_CWORD - 1]} in
        --compare) choices="exact unordered any" ;;
        --lang) choices="cpp java python" ;;
        --std) choices="gnu++98 gnu++11 gnu++14 gnu++17 gnu++20" ;;
        --problem | add | check) choices=$("$1" list 2>/dev/null | grep -oE '^\w+') ;;
    esac
    if [[ $word == -* ]]; then
        choices=${options[$command]}
    elif ((COMP_CWORD == 1)); then
        mapfile -t COMPREPLY < <(compgen -W "${!options[*]}" -f -- "$word")
        return
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -o filenames -F _srmjudge srmjudge
