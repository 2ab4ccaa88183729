#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "wendgate/formats/tiled_draft.hpp"
#include "wendgate/plan.hpp"
#include "wendgate/plot/level_plan.hpp"

namespace wendgate {

/// A user's level while it is planned: its graph, and the changes to its files.
class Subject {
 public:
  using File = formats::TiledDraft::File;

  Subject() = default;
  Subject(const Subject&) = delete;
  Subject& operator=(const Subject&) = delete;
  virtual ~Subject() = default;

  virtual const plot::PlainLevel& level() const = 0;
  /// What the user calls a door's gates.
  virtual std::vector<std::string> names_of(int door) const = 0;
  /// Names that the files use and the graph does not show.
  virtual std::vector<std::string> other_names() const { return {}; }
  virtual std::vector<std::string> warnings() const { return {}; }
  /// How this format gets a gate that can be locked.
  virtual std::string_view advice() const = 0;

  enum class Use : std::uint8_t { lock, shortcut, blocked };

  virtual void shut(int door, Use use, const std::string& needs) = 0;
  /// Adds the key or lever of a door, and says where it went.
  virtual std::string add_item(const std::string& name, logic::SectionId section, int door,
                               Use use) = 0;

  /// The changed level, with its first file at `out`. Nothing is written.
  virtual std::vector<File> files(const std::filesystem::path& out) const = 0;
  /// Reads `files` back from drafts, as `check` would once they are in place.
  virtual logic::Graph read_back(const std::vector<File>& files) const = 0;
};

std::unique_ptr<Subject> logic_subject(const std::filesystem::path& file);
/// `options` must outlive it.
std::unique_ptr<Subject> tiled_subject(const std::filesystem::path& file,
                                       const PlanOptions& options);

}  // namespace wendgate
