# One map as nodes: a TileMap for each layer, a Sprite for each object, and bodies for all that blocks.
extends Node2D

const Progress := preload("res://progress.gd")
const TiledExport := preload("res://tiled_export.gd")

# A wall is a cell whose condition never holds.
const NEVER := "false"

var cell_size: Vector2

var _tiles: TileSet
# For each condition that terrain has, an unseen TileMap that blocks while it does not hold.
var _barriers := {}
# Pairs of a thing and its node.
var _sprites := []
var _gates := []


func _init(source: TiledExport, id: String) -> void:
	var map: Dictionary = source.maps[id]
	cell_size = Vector2(map.tilewidth, map.tileheight)
	_tiles = source.tile_set_of(map)
	_add_layers(map)
	for thing in source.things:
		if thing.map == id:
			_add_thing(thing)


# Opens what the hero can now pass, and hides what is gone.
func follow(progress: Progress) -> void:
	for needs in _barriers:
		_barriers[needs].collision_layer = int(not progress.holds(needs))
	for pair in _gates:
		pair[1].collision_layer = int(not progress.allows(pair[0]))
	for pair in _sprites:
		var thing: Dictionary = pair[0]
		var is_scenery: bool = thing.type in ["prop", "lair"] or thing.get("hidden", false)
		pair[1].visible = not is_scenery or progress.holds(thing.get("needs", ""))
		var is_spent: bool = thing.type != "portal" and progress.is_done(thing)
		pair[1].modulate.a = 0.3 if is_spent else 1.0


# The picture of a tile object, about its centre.
func sprite_of(thing: Dictionary) -> Sprite:
	var sprite := Sprite.new()
	var tile: int = thing.gid & TiledExport.TILE_BITS
	if tile != 0:
		sprite.texture = _tiles.tile_get_texture(tile)
		sprite.region_enabled = true
		sprite.region_rect = _tiles.tile_get_region(tile)
		sprite.flip_h = thing.gid & TiledExport.FLIPPED_ACROSS != 0
	return sprite


static func box(size: Vector2) -> RectangleShape2D:
	var shape := RectangleShape2D.new()
	shape.extents = size / 2
	return shape


func _add_layers(map: Dictionary) -> void:
	var width := int(map.width)
	var rules := TiledExport.rules_of_tiles(map)
	# What each cell needs. The topmost tile that says anything decides, and one with no tile blocks.
	var needs := {}
	for layer in map.layers:
		if layer.type != "tilelayer":
			continue
		var drawn := _add_tile_map(layer.name, _tiles)
		drawn.visible = layer.visible
		var is_solid: bool = TiledExport.properties_of(layer).get("solid", false)
		for index in layer.data.size():
			var gid := int(layer.data[index])
			if gid == 0:
				continue
			var cell := Vector2(index % width, floor(index / map.width))
			var tile := gid & TiledExport.TILE_BITS
			var across := gid & TiledExport.FLIPPED_ACROSS != 0
			var down := gid & TiledExport.FLIPPED_DOWN != 0
			drawn.set_cellv(cell, tile, across, down, gid & TiledExport.TRANSPOSED != 0)
			if is_solid or rules.has(tile) or not needs.has(cell):
				var rule: Dictionary = rules.get(tile, {})
				needs[cell] = NEVER if is_solid or rule.get("solid", false) else rule.get("needs", "")
	for y in range(-1, int(map.height) + 1):
		for x in range(-1, width + 1):
			_block(Vector2(x, y), needs.get(Vector2(x, y), NEVER))


func _block(cell: Vector2, needs: String) -> void:
	if needs == "":
		return
	if not _barriers.has(needs):
		var blocks := TileSet.new()
		blocks.create_tile(0)
		# A tile with no texture gets no collision either.
		blocks.tile_set_texture(0, _tiles.tile_get_texture(1))
		blocks.tile_set_region(0, Rect2(Vector2.ZERO, cell_size))
		blocks.tile_add_shape(0, box(cell_size), Transform2D(0, cell_size / 2))
		_barriers[needs] = _add_tile_map("needs " + needs, blocks)
		_barriers[needs].visible = false
		_barriers[needs].collision_mask = 0
	_barriers[needs].set_cellv(cell, 0)


func _add_tile_map(title: String, tiles: TileSet) -> TileMap:
	var tile_map := TileMap.new()
	tile_map.name = title
	tile_map.cell_size = cell_size
	tile_map.tile_set = tiles
	add_child(tile_map)
	return tile_map


func _add_thing(thing: Dictionary) -> void:
	var centre: Vector2 = (thing.area.position + thing.area.size / 2) * cell_size
	if thing.gid != 0 and thing.type != "start":
		var sprite := sprite_of(thing)
		sprite.position = centre
		add_child(sprite)
		_sprites.append([thing, sprite])
	if thing.type == "gate" or (thing.type == "event" and thing.get("solid", false)):
		var shape := CollisionShape2D.new()
		shape.shape = box(thing.area.size * cell_size)
		var body := StaticBody2D.new()
		body.position = centre
		body.collision_mask = 0
		body.add_child(shape)
		add_child(body)
		if thing.type == "gate":
			_gates.append([thing, body])
