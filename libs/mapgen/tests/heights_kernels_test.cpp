// Every instruction set against plain arithmetic.

#include <cmath>
#include <vector>

#include "heights/discs.hpp"
#include "heights/rows.hpp"
#include "heights_support.hpp"

namespace wendgate::mapgen {
namespace {

using namespace heights_testing;
using Cells = std::vector<std::int16_t>;

int times(int value, int fraction) { return (value * fraction + 16384) >> 15; }
int plus(int a, int b) { return std::clamp(a + b, -32768, 32767); }

/// Random cells, with room for a kernel to overrun.
Cells random_cells(int count, Random& random) {
  Cells cells(whole_blocks(count));
  for (std::int16_t& cell : cells) cell = random.between(-32768, 32767);
  return cells;
}

bool start_alike(const Cells& a, const Cells& b, int count) {
  return std::equal(a.begin(), a.begin() + count, b.begin());
}

RC_GTEST_PROP(HeightKernels, Scatter, ()) {
  const int count = any_of(1, 200);
  const int reach = any_or_extreme(0, almost_one);
  const auto key = static_cast<std::uint32_t>(any_random().bits());
  Cells expected(count);
  for (int x = 0; x < count; ++x) {
    std::uint16_t bits = (key + x) * 0x9e35U;
    bits = (bits ^ (bits >> 8) ^ (key >> 16)) * 0x88b5U;
    bits = (bits ^ (bits >> 7)) * 0xdb2dU;
    expected[x] = times(static_cast<std::int16_t>(bits), reach);
  }
  on_every_target([&](const Kernels& kernels) {
    Cells out(whole_blocks(count));
    kernels.scatter(out.data(), count, reach, key);
    RC_ASSERT(start_alike(out, expected, count));
  });
}

RC_GTEST_PROP(HeightKernels, Blend, ()) {
  Random random = any_random();
  const int count = any_of(1, 200);
  const Cells before = random_cells(count, random);
  Cells expected = before;
  std::array<Cells, 4> rows;
  Blend blend{};
  for (int term = 0; term < 4; ++term) {
    rows[term] = random_cells(count, random);
    blend.rows[term] = rows[term].data();
    blend.weights[term] = any_or_extreme(-almost_one, almost_one);
    for (int x = 0; x < count; ++x) {
      expected[x] = plus(expected[x], times(rows[term][x], blend.weights[term]));
    }
  }
  on_every_target([&](const Kernels& kernels) {
    Cells out = before;
    kernels.add_blend(out.data(), count, blend);
    RC_ASSERT(start_alike(out, expected, count));
  });
}

RC_GTEST_PROP(HeightKernels, Interleave, ()) {
  Random random = any_random();
  const int count = any_of(1, 200);
  const std::array rows{random_cells(count, random), random_cells(count, random)};
  on_every_target([&](const Kernels& kernels) {
    Cells out(2 * rows[0].size());
    kernels.interleave(out.data(), count, rows[0].data(), rows[1].data());
    for (int x = 0; x < 2 * count; ++x) RC_ASSERT(out[x] == rows[x % 2][x / 2]);
  });
}

RC_GTEST_PROP(HeightKernels, StretchFromEndToEnd, ()) {
  Cells cells(whole_blocks(any_of(1, 200)));
  const int least = any_or_extreme(-32768, 32766);
  const int most = any_or_extreme(least + 1, 32767);
  Random random = any_random();
  for (std::int16_t& cell : cells) cell = random.between(least, most);
  cells[0] = least;
  cells[1] = most;
  random.shuffle(cells);
  const int count = static_cast<int>(cells.size());

  std::vector<std::vector<std::uint16_t>> results;
  on_every_target([&](const Kernels& kernels) {
    RC_ASSERT(kernels.extremes(cells.data(), count) == (Range{least, most}));
    kernels.stretch(results.emplace_back(cells.begin(), cells.end()).data(), count, {least, most});
    RC_ASSERT(results.back() == results.front());
  });
  for (int x = 0; x < count; ++x) {
    const std::int64_t exact = std::int64_t{cells[x] - least} * top_height / (most - least);
    const bool at_an_end = cells[x] == least || cells[x] == most;
    RC_ASSERT(results[0][x] == exact || (!at_an_end && results[0][x] == exact + 1));
  }
}

/// Draws one circle on a band of level ground.
Grid<int> draw(CircleShape shape, const Circle& circle, int width, int top) {
  Rows rows({width, band_rows});
  const Band band{rows[0], rows.stride(), width, top};
  if (shape == CircleShape::flat) {
    Discs(2 * most_map_side).draw(band, std::span(&circle, 1));
  } else {
    chosen_kernels()->add_domes(band, std::span(&circle, 1));
  }
  Grid<int> drawn(rows.size());
  for_each_cell(drawn.bounds(), [&](Point cell) { drawn[cell] = rows[cell.y][cell.x]; });
  return drawn;
}

RC_GTEST_PROP(HeightKernels, CirclesAreRound, ()) {
  const int width = any_of(5, 100);
  const int radius = any_of(0, 4) == 0 ? any_or_extreme(1, most_map_side) : any_of(1, 60);
  const int x = any_of(0, width - 1);
  const int top = any_of(0, radius);
  const Circle circle{
      {x, any_of(0, 20)}, radius, any_of(-8000, 8000), Scale::taking(radius, almost_one)};
  const Grid<int> disc = draw(CircleShape::flat, circle, width, top);
  const Grid<int> dome = draw(CircleShape::domed, circle, width, top);
  on_every_target([&](const Kernels&) {
    RC_ASSERT(draw(CircleShape::flat, circle, width, top) == disc);
    RC_ASSERT(draw(CircleShape::domed, circle, width, top) == dome);
  });
  RC_ASSERT(all_cells(disc.bounds(), [&](Point cell) {
    const double out = squared_length(cell + Point{0, top} - circle.centre);
    const double inside = std::max(1 - out / (radius * radius), 0.0);
    return disc[cell] == (inside > 0 ? circle.lift : 0) &&
           std::abs(dome[cell] - inside * inside * circle.lift) < 4;
  }));
}

RC_GTEST_PROP(HeightKernels, RunningSum, ()) {
  Random random = any_random();
  const int count = any_of(1, 200);
  const Cells before = random_cells(count, random);
  Cells expected = before;
  for (int x = 1; x < count; ++x) expected[x] += expected[x - 1];
  on_every_target([&](const Kernels& kernels) {
    Cells out = before;
    kernels.running_sum(out.data(), count);
    RC_ASSERT(start_alike(out, expected, count));
  });
}

Heights plainly_smoothed(const Heights& heights) {
  Heights smoothed(heights.size());
  for_each_cell(heights.bounds(), [&](Point cell) {
    int sum = 0;
    for_each_cell(Rect::of(cell).grown(1), [&](Point near) {
      sum += heights[{std::clamp(near.x, 0, heights.width() - 1),
                      std::clamp(near.y, 0, heights.height() - 1)}];
    });
    smoothed[cell] = (sum + 4) / 9;
  });
  return smoothed;
}

RC_GTEST_PROP(HeightKernels, SmoothingIsTheMeanOfNine, ()) {
  Heights heights = any_heights();
  heights.fill({0, 0, 3, 3}, top_height);
  const int passes = any_of(0, 3);
  Heights expected = heights;
  for (int pass = 0; pass < passes; ++pass) expected = plainly_smoothed(expected);
  on_every_target([&](const Kernels&) {
    Heights smoothed = heights;
    smooth(smoothed, passes);
    RC_ASSERT(smoothed == expected);
  });
}

}  // namespace
}  // namespace wendgate::mapgen
