#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "wendgate/content/rulebook.hpp"
#include "wendgate/formats/sweep_report.hpp"
#include "wendgate/logic/condition.hpp"
#include "wendgate/sweep.hpp"

// Choosing seeds by their figures.

namespace wendgate {

/// Fills `figures`, `hero` and `failure` from the result's line, so that a seed from a log and one
/// that was just made are alike.
void take_figures(SweepResult& result);
/// Adds those that take a walkthrough to measure.
void take_measures(const formats::Specimen& specimen, SweepResult& result);

class SeedSearch {
 public:
  /// Throws an Error if `options.where` reads a figure that no seed of this sweep will have.
  SeedSearch(const SweepOptions& options, const content::Rulebook& rules);

  bool needs_measures() const;
  /// Sets `matches` and `sought`.
  void judge(SweepResult& result) const;

 private:
  logic::Names names_;
  logic::Condition where_;
};

}  // namespace wendgate
