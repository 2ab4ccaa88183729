# What the files of `wendgate export --to tiled` hold.
extends Reference

# Tiled keeps a tile's flips in the top bits of its number.
const TILE_BITS := 0x0fffffff
const FLIPPED_ACROSS := 0x80000000
const FLIPPED_DOWN := 0x40000000
const TRANSPOSED := 0x20000000
# The types that a portal can name. A room or a zone may share a name with one.
const NAMED_TYPES := ["start", "goal", "gate", "event", "portal", "label", "town", "lair", "prop"]

# Each map's JSON, by its id.
var maps := {}
# Each object's properties, with `type`, `name`, `gid`, `map` and its `area` in cells.
var things := []

var _folder: String
var _textures := {}
var _named := {}
var _by_type := {}


# Returns what is wrong with the folder, or nothing.
func read(folder: String) -> String:
	_folder = folder
	var world := _json("world.world")
	if not world.has("maps"):
		return "%s has no world.world that can be read" % folder
	for entry in world.maps:
		var map := _json(entry.fileName)
		if not map.has("layers"):
			return "%s cannot be read" % folder.plus_file(entry.fileName)
		var id: String = entry.fileName.get_basename()
		maps[id] = map
		for layer in map.layers:
			for object in layer.get("objects", []):
				var thing := _thing(id, object)
				things.append(thing)
				_by_type[thing.type] = of_type(thing.type) + [thing]
	return "" if _by_type.has("start") else "%s has no start" % folder


func of_type(type: String) -> Array:
	return _by_type.get(type, [])


# A portal's `to` is an id on the same map, or a name. The file in `cellar.tmj#stairs` adds nothing.
func target_of(portal: Dictionary) -> Dictionary:
	if portal.to is String:
		return _named[portal.to.substr(portal.to.find("#") + 1)]
	return _named["%s#%d" % [portal.map, portal.to]]


# A tile set in which each tile has its number in Tiled.
func tile_set_of(map: Dictionary) -> TileSet:
	var tiles := TileSet.new()
	for sheet in map.tilesets:
		var size := Vector2(sheet.tilewidth, sheet.tileheight)
		for index in int(sheet.tilecount):
			var id: int = int(sheet.firstgid) + index
			var slot := Vector2(index % int(sheet.columns), floor(index / sheet.columns))
			var corner: Vector2 = slot * (size + Vector2.ONE * sheet.spacing)
			tiles.create_tile(id)
			tiles.tile_set_texture(id, _texture(sheet.image))
			tiles.tile_set_region(id, Rect2(corner + Vector2.ONE * sheet.margin, size))
	return tiles


# The properties of the tiles that say `solid` or `needs`, by their numbers.
static func rules_of_tiles(map: Dictionary) -> Dictionary:
	var rules := {}
	for sheet in map.tilesets:
		for tile in sheet.get("tiles", []):
			var properties := properties_of(tile)
			if properties.has("solid") or properties.has("needs"):
				rules[int(sheet.firstgid + tile.id)] = properties
	return rules


static func properties_of(owner: Dictionary) -> Dictionary:
	var properties := {}
	for property in owner.get("properties", []):
		properties[property.name] = property.value
	return properties


func _thing(id: String, object: Dictionary) -> Dictionary:
	var thing := properties_of(object)
	var cell := Vector2(maps[id].tilewidth, maps[id].tileheight)
	# A tile object stands on its bottom edge.
	var top: float = object.y - object.height if object.has("gid") else object.y
	var size := (Vector2(object.width, object.height) / cell).round()
	thing.area = Rect2((Vector2(object.x, top) / cell).round(), size)
	thing.type = object.type
	thing.name = object.name if object.name else "%s#%d" % [id, object.id]
	thing.gid = int(object.get("gid", 0))
	thing.map = id
	_named["%s#%d" % [id, object.id]] = thing
	if thing.type in NAMED_TYPES:
		_named[thing.name] = thing
	return thing


func _texture(image_file: String) -> Texture:
	if not _textures.has(image_file):
		var image := Image.new()
		var texture := ImageTexture.new()
		if image.load(_folder.plus_file(image_file)) == OK:
			texture.create_from_image(image, 0)  # With no filter, to keep pixels sharp.
		_textures[image_file] = texture
	return _textures[image_file]


func _json(name: String) -> Dictionary:
	var file := File.new()
	if file.open(_folder.plus_file(name), File.READ) != OK:
		return {}
	var json = JSON.parse(file.get_as_text()).result
	return json if json is Dictionary else {}
