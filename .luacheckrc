-- What the sandbox gives to a pack's scripts: see packs/reference/scripts.md.
std = {
  read_globals = {
    "assert", "error", "ipairs", "next", "pairs", "require", "select", "tostring", "type",
    math = { fields = { "abs", "max", "min" } },
    string = { fields = { "byte", "char", "format", "len", "lower", "sub", "upper" } },
    table = { fields = { "concat", "insert", "remove", "sort", "unpack" } },
    game = {
      other_fields = true,
      fields = { memory = { other_fields = true, read_only = false } },
    },
  },
}
max_line_length = 100

files["docs/scripts.d.lua"] = { globals = { "game" }, unused = false, unused_args = false }
