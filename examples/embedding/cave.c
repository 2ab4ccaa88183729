/* Prints a cave with lakes, with the maps alone.
 *   cc cave.c $(pkg-config --cflags --libs wendgate-maps) -o cave && ./cave SEED */

#include <stdio.h>
#include <wendgate/maps.h>

static void print(const wendgate_map_info* cave) {
  for (int y = 0; y < cave->height; ++y) {
    for (int x = 0; x < cave->width; ++x) {
      putchar(cave->legend[cave->cells[y * cave->width + x]].letter);
    }
    putchar('\n');
  }
}

int main(int count, char** words) {
  const char* const settings[] = {"floor=55", "lakes"};
  wendgate_map_options options = wendgate_default_map_options();
  options.width = 72;
  options.height = 24;
  options.settings = (wendgate_texts){settings, 2};

  wendgate_map* map = NULL;
  wendgate_map_info cave;
  wendgate_error* error = wendgate_map_make("cave", count > 1 ? words[1] : "1", &options, &map);
  if (!error) error = wendgate_map_read(map, &cave);
  if (!error) print(&cave);
  wendgate_map_free(map);

  if (!error) return 0;
  fprintf(stderr, "%s\n", wendgate_error_message(error));
  wendgate_error_free(error);
  return 1;
}
