# Plays a Tiled export: godot3 --path examples/engines/godot --world=/path/of/the/export
extends Node2D

const Level := preload("res://level.gd")
const Progress := preload("res://progress.gd")
const TiledExport := preload("res://tiled_export.gd")

const WAYS := {"north": Vector2.UP, "east": Vector2.RIGHT, "south": Vector2.DOWN, "west": Vector2.LEFT}
const ARROWS := {KEY_UP: "north", KEY_RIGHT: "east", KEY_DOWN: "south", KEY_LEFT: "west"}
# Cells are drawn about this many pixels wide, at a whole multiple of their own size.
const CELL_ON_SCREEN := 48.0

var source := TiledExport.new()
var progress: Progress
var level: Level
var map: String
# What the number keys do: each has a `label`, an `answer`, and perhaps a `thing` to use.
var choices := []

onready var hero: KinematicBody2D = $Hero


func _ready() -> void:
	var fault := "name the export's folder: --world=/path/of/the/export"
	for word in OS.get_cmdline_args():
		if word.begins_with("--world="):
			fault = source.read(word.trim_prefix("--world="))
	if fault:
		printerr(fault)
		set_process_unhandled_key_input(false)
		get_tree().quit(2)
		return
	var start: Dictionary = source.of_type("start")[0]
	progress = Progress.new(start)
	_arrive(start)
	hero.add_child(level.sprite_of(start))
	_show("Walk with the arrow keys, and choose with the numbers.")


func _unhandled_key_input(event: InputEventKey) -> void:
	if not event.pressed or is_won():
		return
	var number := event.scancode - KEY_1
	if ARROWS.has(event.scancode):
		_step(ARROWS[event.scancode])
		_show(_greeting())
	elif number >= 0 and number < min(choices.size(), 9) and not event.echo:
		_choose(choices[number])


func cell() -> Vector2:
	return (hero.position / level.cell_size).floor()


func is_won() -> bool:
	for goal in _things_at("goal", cell()):
		if progress.holds(goal.get("needs", "")):
			return true
	return false


# Godot's physics stops the hero at walls, barriers and shut gates. Only ledges need a rule.
func _step(way: String) -> void:
	var gates := _things_at("gate", cell() + WAYS[way])
	for gate in gates + _things_at("gate", cell()):
		if gate.get("direction", way) != way:
			return
	# Only the next cell is tested, so the hero can leave a gate that has shut.
	var there := hero.transform
	there.origin += WAYS[way] * level.cell_size
	if hero.test_move(there, Vector2.ZERO):
		return
	hero.transform = there
	for gate in gates:
		progress.settle(gate)


func _choose(choice: Dictionary) -> void:
	var thing: Dictionary = choice.get("thing", {})
	if thing:
		progress.settle(thing)
		if thing.type == "portal":
			_arrive(source.target_of(thing))
	_show(choice.answer)


func _arrive(thing: Dictionary) -> void:
	if thing.map != map:
		if level:
			level.free()
		map = thing.map
		level = Level.new(source, map)
		add_child(level)
		$Hero/Shape.shape = Level.box(level.cell_size / 2)
		$Hero/Camera.zoom = Vector2.ONE / max(1, round(CELL_ON_SCREEN / level.cell_size.x))
	hero.position = (thing.area.position + Vector2.ONE / 2) * level.cell_size
	$Hero/Camera.force_update_scroll()
	$Hero/Camera.reset_smoothing()


func _show(said: String) -> void:
	level.follow(progress)
	choices = [] if is_won() else _choices()
	var lines := PoolStringArray([TiledExport.properties_of(source.maps[map]).get("title", "")])
	if said or is_won():
		lines.append("You have won." if is_won() else said)
	for index in min(choices.size(), 9):
		lines.append("%d.  %s" % [index + 1, choices[index].label])
	$Screen/Words.text = lines.join("\n")


# The events and portals that can be chosen here. A mishap is no choice: it befalls the hero.
func _choices() -> Array:
	var found := []
	for thing in source.of_type("event") + source.of_type("portal"):
		if not thing.get("mishap", false) and _is_within_reach(thing) and progress.allows(thing):
			var topic := _topic_of(thing)
			var label: String = topic.get("ask", thing.get("title", thing.name))
			var answer: String = topic.get("answer", thing.get("text", ""))
			found.append({"label": label, "answer": answer, "thing": thing})
	for topic in _of_people_near("topic"):
		if not topic.has("deed"):
			found.append({"label": topic.get("ask", topic.keyword), "answer": topic.get("answer", "")})
	return found


# The topic whose asking an event is, if any.
func _topic_of(deed: Dictionary) -> Dictionary:
	for topic in source.of_type("topic"):
		if topic.get("deed") == deed.name:
			return topic
	return {}


func _greeting() -> String:
	var greeting := ""
	for sway in _of_people_near("sway"):
		greeting = sway.get("greeting", greeting)
	return greeting


# The topics or the sways that now apply, of those who stand within a step of the hero.
func _of_people_near(type: String) -> Array:
	var found := []
	for person in source.of_type("person"):
		if _covers(person, cell()) or _is_beside(person):
			for part in source.of_type(type):
				if part.get("person") == person.get("id") and progress.holds(part.get("when", "")):
					found.append(part)
	return found


func _is_within_reach(thing: Dictionary) -> bool:
	if thing.get("anywhere", false):
		return true
	return _is_beside(thing) if thing.get("solid", false) else _covers(thing, cell())


func _is_beside(thing: Dictionary) -> bool:
	for way in WAYS.values():
		if _covers(thing, cell() + way):
			return true
	return false


func _covers(thing: Dictionary, at: Vector2) -> bool:
	return thing.map == map and thing.area.has_point(at)


func _things_at(type: String, at: Vector2) -> Array:
	var found := []
	for thing in source.of_type(type):
		if _covers(thing, at):
			found.append(thing)
	return found
