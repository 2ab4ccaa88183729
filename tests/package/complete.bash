# Prints what bash offers at the end of the line in $1. XDG_DATA_DIRS says where completions are.
# shellcheck source=/dev/null
source /usr/share/bash-completion/bash_completion
__load_completion wendgate

COMP_LINE=$1
COMP_POINT=${#COMP_LINE}
# Readline takes = for a word of its own.
read -ra COMP_WORDS <<<"${1//=/ = }"
[[ $1 == *' ' ]] && COMP_WORDS+=('')
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
read -r _ _ function _ < <(complete -p wendgate)
"$function" wendgate
printf '%s\n' "${COMPREPLY[@]}"
