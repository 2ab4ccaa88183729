# Runs the Godot example, presses a key for each line of the file in --moves=, and prints where
# the hero is after each. A line is a direction, or the name of an event or a portal to choose.
extends SceneTree

const Adventure := preload("res://adventure.gd")


func _initialize() -> void:
	var game: Adventure = preload("res://adventure.tscn").instance()
	root.add_child(game)
	var file := File.new()
	for word in OS.get_cmdline_args():
		if word.begins_with("--moves=") and file.open(word.trim_prefix("--moves="), File.READ) != OK:
			quit(2)
	for move in file.get_as_text().split("\n", false):
		yield(self, "physics_frame")
		var press := InputEventKey.new()
		press.scancode = _key_of(game, move)
		press.pressed = true
		input_event(press)
		var at := [game.map, game.cell().x, game.cell().y]
		var words: String = game.get_node("Screen/Words").text
		print(to_json({"at": at, "isWon": game.is_won(), "said": words}))
	quit()


static func _key_of(game: Adventure, move: String) -> int:
	for key in Adventure.ARROWS:
		if Adventure.ARROWS[key] == move:
			return key
	for index in game.choices.size():
		var choice: Dictionary = game.choices[index]
		if move in [choice.label, choice.get("thing", {}).get("name")]:
			return KEY_1 + index
	printerr("%s is not among the choices" % move)
	return KEY_0
