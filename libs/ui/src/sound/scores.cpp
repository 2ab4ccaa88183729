#include "sound/synthesis.hpp"

// What each sound is made of. The more often one is heard, the shorter and quieter it is.

namespace wendgate::ui {
namespace {

using enum Timbre;
using Notes = std::vector<Note>;

// Every tune is in C, so that two at once do not clash.
constexpr int c3 = 131;
constexpr int g3 = 196;
constexpr int c4 = 262;
constexpr int e_flat4 = 311;
constexpr int e4 = 330;
constexpr int f4 = 349;
constexpr int g4 = 392;
constexpr int c5 = 523;
constexpr int d5 = 587;
constexpr int e5 = 659;
constexpr int g5 = 784;
constexpr int c6 = 1047;
constexpr int e6 = 1319;
constexpr int g6 = 1568;

/// `first` at each of the pitches in turn, `gap` milliseconds apart.
Notes run(Note first, int gap, std::initializer_list<int> pitches) {
  Notes notes;
  notes.reserve(pitches.size());
  for (const int pitch : pitches) {
    first.pitch = pitch;
    notes.push_back(first);
    first.start += gap;
  }
  return notes;
}

Notes operator+(Notes notes, const Notes& more) {
  notes.insert(notes.end(), more.begin(), more.end());
  return notes;
}

Notes thud(int loudness) {
  return {{sine, 0, 110, 190, 70, loudness}, {noise, 0, 70, 1300, 500, loudness * 3 / 4}};
}

}  // namespace

bool is_tune(Sound sound) {
  using enum Sound;
  constexpr std::array tunes{choose, back, recall, treasure, prize,  heal,
                             battle, turn, defeat, level_up, victory};
  return std::ranges::count(tunes, sound) != 0;
}

std::vector<Note> notes_of(Sound sound) {
  switch (sound) {
    case Sound::move: return {{bell, 0, 45, g5, 0, 7}};
    case Sound::choose: return run({bell, 0, 110, 0, 0, 11}, 50, {g5, c6});
    case Sound::back: return run({bell, 0, 100, 0, 0, 9}, 50, {g5, c5});
    case Sound::refuse: return run({reed, 0, 80, 0, 0, 11}, 85, {175, 147});

    case Sound::step: return {{noise, 0, 55, 520, 260, 5, 5}, {sine, 0, 45, 130, 90, 3}};
    case Sound::splash: return {{noise, 0, 170, 900, 2200, 7, 25}, {sine, 40, 60, 380, 760, 3}};
    case Sound::door: return {{reed, 0, 170, 150, 215, 6, 40}, {noise, 150, 110, 330, 160, 17}};
    case Sound::unlock:
      return run({noise, 0, 35, 0, 0, 14}, 80, {3000, 2200}) +
             Notes{{bell, 160, 220, e6, 0, 9}, {sine, 160, 110, 170, 100, 14}};
    case Sound::lever:
      return run({noise, 0, 30, 0, 0, 12}, 45, {1500, 1700, 1900}) +
             Notes{{sine, 140, 160, 150, 70, 20}, {noise, 140, 260, 260, 140, 12}};
    case Sound::chest:
      return Notes{{reed, 0, 160, 130, 240, 7, 40}} + run({bell, 150, 240, 0, 0, 11}, 70, {e5, c6});
    case Sound::stairs: return run({noise, 0, 80, 0, 0, 12, 5}, 110, {620, 520, 430, 350});
    case Sound::recall:
      return run({sine, 0, 380, 0, 0, 8, 30}, 65, {c5, d5, e5, g5, c6, e6, g6}) +
             Notes{{noise, 0, 750, 600, 3600, 5, 300}};
    case Sound::talk: return run({reed, 0, 65, 0, 0, 8, 8}, 65, {300, 370, 330});

    case Sound::pick_up: return {{sine, 0, 90, 420, 840, 12}, {noise, 0, 50, 1800, 0, 4}};
    case Sound::coins: return run({bell, 0, 150, 0, 0, 7}, 50, {1976, 2349, 2637});
    case Sound::treasure: return run({bell, 0, 380, 0, 0, 12}, 85, {g5, c6, e6, g6});
    case Sound::prize:
      return run({horn, 0, 150, 0, 0, 13, 12}, 130, {g4, c5, d5}) +
             run({horn, 390, 800, 0, 0, 9, 20}, 0, {c4, g4, e5}) +
             run({bell, 520, 500, 0, 0, 6}, 90, {c6, e6, g6});
    case Sound::equip: return {{noise, 0, 90, 700, 2000, 10, 20}, {bell, 70, 110, 930, 0, 8}};
    case Sound::eat: return run({noise, 0, 70, 0, 0, 13, 6}, 120, {1300, 950, 1150});
    case Sound::drink: return run({sine, 0, 85, 0, 560, 12, 10}, 105, {240, 280, 330});

    case Sound::swing: return {{noise, 0, 120, 700, 2300, 10, 45}};
    case Sound::shoot: return {{reed, 0, 90, 440, 200, 9}, {noise, 15, 140, 3200, 1500, 7, 20}};
    case Sound::spell: return {{bell, 0, 240, 440, 1320, 9, 30}, {sine, 40, 220, 660, 1980, 5, 30}};
    case Sound::blast: return {{noise, 0, 480, 650, 90, 26}, {sine, 0, 320, 110, 45, 20}};
    case Sound::hit: return thud(17);
    case Sound::hit_fire: return thud(9) + Notes{{noise, 0, 300, 450, 1500, 16, 30}};
    case Sound::hit_frost: return thud(9) + run({bell, 0, 130, 0, 0, 6}, 30, {2800, 2100, 2500});
    case Sound::hit_shock:
      return thud(8) + run({reed, 0, 45, 0, 300, 9}, 35, {1500, 1100, 1700, 900});
    case Sound::hit_poison: return thud(8) + run({sine, 20, 70, 0, 620, 9, 8}, 55, {260, 340, 210});
    case Sound::hit_spirit:
      return thud(8) + run({sine, 0, 330, 0, 470, 6, 40}, 10, {740, 770, 1110});
    case Sound::hurt: return thud(15) + Notes{{reed, 10, 170, 240, 110, 14}};
    case Sound::miss: return {{noise, 0, 140, 2100, 900, 7, 40}};
    case Sound::dodge: return {{noise, 0, 190, 380, 1300, 11, 70}};
    case Sound::heal: return run({sine, 0, 280, 0, 0, 9, 25}, 70, {e5, g5, c6});
    case Sound::kill: return {{reed, 0, 240, 300, 60, 12}, {noise, 30, 260, 900, 160, 13, 15}};
    case Sound::alert: return {{reed, 0, 60, 520, 0, 8}, {reed, 60, 120, 700, 780, 9}};
    case Sound::warning: return run({reed, 0, 100, 0, 0, 11, 8}, 115, {466, 466});
    case Sound::battle:
      return thud(16) + run({horn, 0, 130, 0, 0, 12, 10}, 120, {g3, g3}) +
             run({horn, 240, 420, 0, 0, 10, 15}, 0, {c4, e_flat4});
    case Sound::turn: return {{bell, 0, 160, e5, 0, 8}};
    case Sound::level_up:
      return run({bell, 0, 300, 0, 0, 12}, 80, {c5, e5, g5, c6}) +
             run({bell, 340, 700, 0, 0, 8}, 15, {g5, c6, e6});
    case Sound::defeat:
      return run({horn, 0, 380, 0, 0, 13, 25}, 300, {g4, f4, e_flat4}) +
             run({horn, 900, 1100, 0, 0, 11, 40}, 0, {c3, c4});
    case Sound::victory:
      return run({horn, 0, 160, 0, 0, 14, 12}, 150, {g4, c5, e5, g5}) +
             run({horn, 750, 160, 0, 0, 14, 12}, 150, {e5, g5}) +
             run({horn, 1050, 1400, 0, 0, 8, 25}, 0, {c4, e4, g4, c6}) +
             run({bell, 1200, 700, 0, 0, 5}, 120, {c6, e6, g6});
  }
  return {};
}

}  // namespace wendgate::ui
