---@meta
-- Annotations for the Lua language server. packs/reference/scripts.md says how to use them.

---@alias Cell { x: integer, y: integer }
---@alias Place Actor|Cell
---@alias Tone "plain"|"friendly"|"hostile"
---@alias Element "physical"|"fire"|"frost"|"shock"|"poison"|"spirit"

---Whole numbers that are saved with the game. A name that was never set reads as 0.
---@alias Memory table<string, integer>

---What a creature's script returns.
---@class CreatureHooks
---@field wake? fun(self: Actor) It began to hunt.
---@field turn? fun(self: Actor): boolean? It is about to act. True takes its action.
---@field hurt? fun(self: Actor, amount: integer, element: Element, attacker: Actor?): integer?
---@field die? fun(self: Actor) It lives on if it is healed.
---@field talk? fun(self: Actor, hero: Actor): boolean? True replaces its usual line.
---@field ask? fun(self: Actor, keyword: string, tone: Tone): boolean? True replaces its answer.
---@field timer? fun(self: Actor, name: string)

---What scripts/main.lua returns.
---@class MainHooks
---@field start? fun() A new game began.
---@field enter? fun(name: string) The leader came to a map or a labelled place.
---@field use? fun(name: string) An event happened, or a portal was taken.
---@field wake? fun(who: Actor)
---@field die? fun(who: Actor)
---@field talk? fun(who: Actor, hero: Actor): boolean? True replaces their usual line.
---@field ask? fun(who: Actor, keyword: string, tone: Tone): boolean? True replaces their answer.
---@field step? fun(quest: string, number: integer) A step of a quest, or of "story", was done.
---@field timer? fun(name: string)

---A hero, a creature or a character.
---@class Actor
---@field id integer Never reused within a game.
---@field kind string Its creature's id.
---@field title string With its article: "a wolf".
---@field faction "party"|"folk"|"hostile"
---@field level integer
---@field x integer Of its top-left cell.
---@field y integer
---@field size integer Its side, in cells.
---@field health integer
---@field full_health integer
---@field summoner Actor?
---@field memory Memory
---@field is_boss boolean
---@field name string? Like the next three, nil for one who is not a person.
---@field trade string?
---@field temper string?
---@field regard integer? What they think of the hero, from -100 to 100.
local actor = {}

---False for one who is not a person.
---@param amount integer
---@return boolean
function actor:change_regard(amount) end

---@param status string
---@return boolean
function actor:has(status) end

---@param name string
---@return boolean
function actor:has_timer(name) end

---The nearest to which it has a line, and who is not hidden.
---@return Actor?
function actor:nearest_foe() end

---Those that live, oldest first.
---@param kind? string
---@return Actor[]
function actor:summons(kind) end

---@param text string
function actor:say(text) end

---Uses a skill, free of mana and cooldown. False if the target is out of range or sight.
---@param skill string
---@param target? Place Itself by default.
---@return boolean
function actor:cast(skill, target) end

---Signals a skill at any distance, to land after `rounds`, or at once for 0.
---@param skill string
---@param target Place
---@param rounds integer
---@return boolean
function actor:threaten(skill, target, rounds) end

---Nil if there is no room, or it has 12 already.
---@param kind string
---@param near? Place Itself by default.
---@return Actor?
function actor:summon(kind, near) end

---Puts it on a free cell of the section that it is in.
---@param cell Cell
---@return boolean
function actor:move(cell) end

---@param percent integer Of its full health.
function actor:heal(percent) end

---@param percent integer Of its full health.
function actor:hurt(percent) end

---@param status string
---@param rounds integer
function actor:afflict(status, rounds) end

---@param status string
function actor:cure(status) end

---Calls its `timer` hook later. Replaces any timer that it has of this name.
---@param name string
---@param rounds integer
function actor:set_timer(name, rounds) end

---@class Game
---@field combat "rogue"|"turn-based"|"arcade"
---@field map string The id of the party's map.
---@field leader Actor
---@field memory Memory
---@field counts table<string, integer> The world's progress. Read only.
---@field day integer From 1.
---@field hour integer From 0 to 23.
---@field place string The title of the smallest labelled place that the leader is in, or "".
---@field place_kind string Its kind, such as "tavern", or "".
---@field in_town boolean
game = {}

---Nil if the world has no such quest.
---@param id string
---@return ("unbegun"|"open"|"finished"|"failed")?
function game.quest(id) end

---A monster of the leader's level, which hunts the party. Nil in a town, or if there is no room.
---@param kind string
---@param near Place
---@return Actor?
function game.spawn(kind, near) end

---The heroes who stand.
---@return Actor[]
function game.party() end

---Everyone alive near the party.
---@return Actor[]
function game.actors() end

---@param cell Cell
---@return Actor?
function game.actor_at(cell) end

---Whether a creature could stand there, if nobody else did.
---@param cell Cell
---@return boolean
function game.is_floor(cell) end

---With nothing in the way: 1 when side by side.
---@param from Place
---@param to Place
---@return integer
function game.steps(from, to) end

---The empty cells of its section that can be walked to, nearest first.
---@param from Place
---@param steps integer At most 12.
---@return Cell[]
function game.free_cells(from, steps) end

---How many are in the party's bag.
---@param item string
---@return integer
function game.carried(item) end

---@param least integer
---@param most integer
---@return integer
function game.roll(least, most) end

---Nil if the list is empty.
---@generic T
---@param list T[]
---@return T?
function game.pick(list) end

---The narrator's words.
---@param text string
function game.say(text) end

---@param item string
---@param count? integer 1 by default.
function game.give(item, count) end

---Calls the main script's `timer` hook later. Replaces any timer of this name.
---@param name string
---@param rounds integer
function game.set_timer(name, rounds) end

---Makes a mishap of the world happen, if its rule allows that here and now.
---@param event string
---@return boolean
function game.trigger(event) end
