/* A dungeon crawl in a terminal. Type w, a, s or d to step, or b for the bot's move, then Enter.
 *   cc walk.c $(pkg-config --cflags --libs wendgate) -o walk && ./walk SEED */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wendgate/wendgate.h>

enum { view_width = 41, view_height = 15 };

static void must(wendgate_error* error) {
  if (!error) return;
  fprintf(stderr, "%s\n", wendgate_error_message(error));
  wendgate_error_free(error);
  exit(1);
}

static void draw(wendgate_game* game) {
  wendgate_atlas atlas;
  wendgate_game_info now;
  must(wendgate_game_atlas(game, &atlas));
  must(wendgate_game_status(game, &now));
  const wendgate_world_map* map = &atlas.maps[now.at.map];
  const wendgate_rect view = {now.at.cell.x - view_width / 2, now.at.cell.y - view_height / 2,
                              view_width, view_height};

  char screen[view_height][view_width];
  memset(screen, ' ', sizeof screen);
  const uint8_t* sight = NULL;
  must(wendgate_game_sight(game, view, &sight));
  for (int y = 0; y < view_height; ++y) {
    for (int x = 0; x < view_width; ++x) {
      if (sight[y * view_width + x] == WENDGATE_UNSEEN) continue; /* As is all beyond the map. */
      screen[y][x] = "#.+"[map->passage[(view.y + y) * map->width + view.x + x]];
    }
  }

  const wendgate_actor* actors = NULL;
  size_t count = 0;
  must(wendgate_game_in_sight(game, &actors, &count));
  for (size_t index = 0; index < count; ++index) {
    const int x = actors[index].area.x - view.x;
    const int y = actors[index].area.y - view.y;
    if (x >= 0 && x < view_width && y >= 0 && y < view_height) screen[y][x] = actors[index].kind[0];
  }
  screen[view_height / 2][view_width / 2] = '@';

  for (int y = 0; y < view_height; ++y) printf("%.*s\n", view_width, screen[y]);
  must(wendgate_game_party(game, &actors, &count));
  printf("%s. Health %d of %d.\n", now.place, actors[0].health, actors[0].full_health);
}

static void act(wendgate_game* game, int key) {
  const char keys[] = {'w', 'd', 's', 'a'}; /* North, east, south and west. */
  const char* const found = memchr(keys, key, sizeof keys);
  wendgate_command step = wendgate_default_command(WENDGATE_DO_STEP);
  const wendgate_command* command = NULL;
  if (found) {
    step.way = (int)(found - keys);
    command = &step;
  }
  if (key == 'b') must(wendgate_game_suggestion(game, &command));
  if (!command) return;
  must(wendgate_game_act(game, command, NULL));

  const wendgate_event* events = NULL;
  size_t count = 0;
  must(wendgate_game_events(game, &events, &count));
  for (size_t index = 0; index < count; ++index) {
    if (events[index].text[0] != '\0') puts(events[index].text);
  }
}

int main(int count, char** words) {
  wendgate_recipe* recipe = NULL;
  wendgate_world* world = NULL;
  wendgate_game* game = NULL;
  must(wendgate_recipe_open("dungeon", NULL, &recipe));
  must(wendgate_world_generate(recipe, count > 1 ? words[1] : "1", NULL, &world));
  must(wendgate_game_begin(world, NULL, &game));
  wendgate_recipe_free(recipe); /* The game keeps what it needs of both. */
  wendgate_world_free(world);

  wendgate_game_info now = {.outcome = WENDGATE_PLAYING};
  for (int key = '\n'; key != EOF && now.outcome == WENDGATE_PLAYING; key = getchar()) {
    if (key == '\n') draw(game);
    act(game, key);
    must(wendgate_game_status(game, &now));
  }
  puts(now.outcome == WENDGATE_WON ? "The dungeon is won." : "The dungeon waits.");
  wendgate_game_free(game);
  return 0;
}
