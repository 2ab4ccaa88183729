#include <algorithm>
#include <limits>

#include "heights/rows.hpp"
#include "wendgate/mapgen/heights.hpp"
#include "wendgate/mapgen/limits.hpp"

namespace wendgate::mapgen {

void smooth(Heights& heights, int passes) {
  require_map_size(heights.size());
  require_between("passes", passes, {0, std::numeric_limits<int>::max()});

  const Kernels& kernels = *chosen_kernels();
  const int width = heights.width();
  Rows<std::uint16_t> rows({width, 8});
  std::uint16_t* in = rows[0];
  std::uint16_t* out = rows[1];
  std::array<Triples, 3> sums{{{rows[2], rows[3]}, {rows[4], rows[5]}, {rows[6], rows[7]}}};
  for (int pass = 0; pass < passes; ++pass) {
    // A row is written only after the one below it has been read, so no second grid is needed.
    for (int y = -2; y < heights.height(); ++y) {
      std::ranges::copy(heights.row(std::clamp(y + 1, 0, heights.height() - 1)), in);
      in[-1] = in[0];
      in[width] = in[width - 1];
      sums = {sums[1], sums[2], sums[0]};
      kernels.smooth_row(out, width, in, sums);
      if (y >= 0) std::copy_n(out, width, heights.row(y).begin());
    }
  }
}

}  // namespace wendgate::mapgen
