return require("events.all").with({})
