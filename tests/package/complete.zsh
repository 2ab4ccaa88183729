# Prints what zsh offers at the end of each line given, with a line of "end" after each.
# Its completion runs only in a line editor, so this types into one and spies on compadd.
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath=(${XDG_DATA_DIRS%%:*}/zsh/vendor-completions $fpath)
autoload compinit; compinit -u -D
compadd() {
  local -a found
  if [[ ${@[1,(i)(-|--)]} == *-(O|A|D)\ * ]]; then builtin compadd "$@"; return; fi
  builtin compadd -O found "$@"
  (( $#found )) && print -l "" offer:$^found
  builtin compadd "$@"
}
try() { zle complete-word; print -l "" offer:end; BUFFER= }
zle -N try; bindkey "^T" try; print rea""dy'
zpty -r shell output '*ready*'
for line; do
  zpty -w -n shell "$line"$'\C-T'
  zpty -r shell output '*offer:end*'
  print -l -- ${${(M)${(f)${output//$'\r'}}:#offer:*}#offer:}
done
zpty -d shell
