# All that the hero has or has done, under the rules by which Wendgate proves a world.
extends Reference

const KEYWORDS := ["", "and", "or", "not", "true", "false"]

var counts: Dictionary

var _limits: Dictionary
# The events that were used, and the locks that were paid.
var _done := {}


func _init(start: Dictionary) -> void:
	counts = amounts(start.get("inventory", ""))
	_limits = amounts(start.get("limits", ""))


# Reads `gold 50, gem`.
static func amounts(text: String) -> Dictionary:
	var found := {}
	for amount in text.split(",", false):
		var words: PoolStringArray = amount.split(" ", false)
		found[words[0]] = int(words[1]) if words.size() > 1 else 1
	return found


# With its count in place of each name, a condition is an expression of Godot's own.
func holds(condition: String) -> bool:
	var text := ""
	var word := ""
	for letter in condition + " ":
		if ("_" + letter).is_valid_identifier():
			word += letter
			continue
		text += (word if word in KEYWORDS or word.is_valid_integer() else str(_count(word))) + letter
		word = ""
	var expression := Expression.new()
	return text.strip_edges() == "" or (expression.parse(text) == OK and bool(expression.execute()))


func is_done(thing: Dictionary) -> bool:
	return _done.has(_lock_of(thing))


# Whether a gate, a portal or an event would give way now, wherever the hero is.
func allows(thing: Dictionary) -> bool:
	if not holds(thing.get("needs", "")):
		return false
	if is_done(thing):
		return thing.type != "event"
	var costs := amounts(thing.get("spends", ""))
	for name in costs:
		if _count(name) < costs[name]:
			return false
	return true


# Spends, gives and toggles, unless that was done before.
func settle(thing: Dictionary) -> void:
	var costs := amounts(thing.get("spends", ""))
	var gifts := amounts(thing.get("gives", ""))
	# A gate that neither spends nor gives does not open the others of its lock.
	if is_done(thing) or (thing.type == "gate" and costs.empty() and gifts.empty()):
		return
	if not thing.get("repeat", false):
		_done[_lock_of(thing)] = true
	for name in costs:
		counts[name] -= costs[name]
	for name in gifts:
		counts[name] = int(min(_count(name) + gifts[name], _limits.get(name, INF)))
	for name in amounts(thing.get("toggles", "")):
		counts[name] = int(_count(name) == 0)


func _count(name: String) -> int:
	return counts.get(name, 0)


static func _lock_of(thing: Dictionary) -> String:
	return "lock " + thing.lock if thing.has("lock") else "thing " + thing.name
