#include <map>

#include "plan/subject.hpp"
#include "wendgate/core/files.hpp"
#include "wendgate/core/json.hpp"
#include "wendgate/core/text.hpp"
#include "wendgate/logic/graph_file.hpp"
#include "wendgate/tilemap/json_editor.hpp"

namespace wendgate {
namespace {

namespace fs = std::filesystem;

class LogicSubject final : public Subject {
 public:
  explicit LogicSubject(const fs::path& file) : text_(read_file(file, logic::largest_logic_file)) {
    level_.graph = within(file.string(), [&] { return logic::parse_graph(text_); });
    level_.doors = plot::plain_doors(level_.graph);
    level_.has_room.assign(level_.graph.sections.size(), true);
  }

  const plot::PlainLevel& level() const override { return level_; }

  std::vector<std::string> names_of(int door) const override {
    std::vector<std::string> names;
    names.reserve(level_.doors[door].gates.size());
    for (const int gate : level_.doors[door].gates) names.push_back(level_.graph.gates[gate].id);
    return names;
  }

  std::string_view advice() const override {
    return R"(a plain gate has no "needs", "spends", "gives" or "mishap")";
  }

  void shut(int door, Use /*use*/, const std::string& needs) override {
    for (const int gate : level_.doors[door].gates) needs_[gate] = needs;
  }

  std::string add_item(const std::string& name, logic::SectionId section, int /*door*/,
                       Use /*use*/) override {
    const std::string& place = level_.graph.sections[section];
    const std::string gift = JsonFields().number(name, 1).line();
    events_.push_back(JsonFields().text("id", name).text("at", place).raw("gives", gift).line());
    return place;
  }

  std::vector<File> files(const fs::path& out) const override {
    const std::string extension = folded(out.extension().string());
    for (const char* other : {".tmj", ".tmx", ".xml", ".world", ".ldtk"}) {
      if (extension == other) throw Error(out.string(), "a logic file stays one; end it in .json");
    }
    tilemap::JsonEditor editor(text_);
    const auto gates = editor.root().items_of("gates");
    for (const auto& [gate, needs] : needs_) editor.set(gates[gate], "needs", json_quoted(needs));
    editor.append(editor.root(), "events", events_);
    return {{out, editor.text()}};
  }

  logic::Graph read_back(const std::vector<File>& files) const override {
    return logic::parse_graph(files.front().bytes);
  }

 private:
  std::string text_;
  plot::PlainLevel level_;
  std::map<int, std::string> needs_;  ///< By gate.
  std::vector<std::string> events_;   ///< As JSON.
};

}  // namespace

std::unique_ptr<Subject> logic_subject(const fs::path& file) {
  return std::make_unique<LogicSubject>(file);
}

}  // namespace wendgate
