#include "wendgate/formats/check_report.hpp"

#include <array>

#include <fmt/format.h>

#include "report/page.hpp"
#include "report/parts.hpp"
#include "wendgate/world/step.hpp"
#include "world_json.hpp"

// The data's shape is declared for the scripts in report/check/data.d.ts.
namespace wendgate::formats {
namespace {

std::string mark_json(const Mark& mark) {
  constexpr std::array<std::string_view, 3> keys{"section", "gate", "map"};
  JsonFields json;
  json.number(keys[static_cast<int>(mark.kind)], mark.index);
  if (mark.kind == Mark::Kind::cell) json.number("x", mark.cell.x).number("y", mark.cell.y);
  return json.line();
}

std::string notes_json(const std::vector<Note>& notes) {
  return json_lines_of(notes, [](const Note& note) {
    return JsonFields()
        .text("text", note.text)
        .raw("marks", json_lines_of(note.marks, mark_json))
        .line();
  });
}

JsonFields chapter_fields(const Chapter& chapter) {
  JsonFields json;
  json.text("title", chapter.title).text("verdict", name_of(chapter.verdict));
  json.text("meaning", chapter.meaning).text("turn", chapter.turn);
  json.raw("moves", notes_json(chapter.moves)).raw("lacks", notes_json(chapter.lacks));
  return json.raw("losses", notes_json(chapter.losses));
}

/// `json` holds the level, and `draw` adds to a chapter what it draws on that.
template <class Draw>
void write_findings(const Findings& findings, JsonFields json, const Draw& draw,
                    std::ostream& out) {
  json.text("title", findings.title).raw("repairs", notes_json(findings.repairs));
  json.raw("warnings", notes_json(findings.warnings));
  json.raw("chapters", json_lines_of(findings.chapters, [&](const Chapter& chapter) {
             JsonFields fields = chapter_fields(chapter);
             draw(chapter, fields);
             return fields.line();
           }));
  write_page(
      Page::check, findings.title, [&](const JsonSink& write) { write(json.lines(0)); }, out);
}

JsonFields rule_fields(const std::string& id, const logic::Rule& rule, const logic::Names& names) {
  JsonFields json;
  json.text("name", id);
  if (!rule.needs.is_always()) json.text("needs", rule.needs.text(names));
  if (!rule.spends.empty()) json.raw("spends", amounts_json(rule.spends, names));
  if (!rule.gives.empty()) json.raw("gives", amounts_json(rule.gives, names));
  if (!rule.toggles.empty()) {
    json.raw("toggles", json_lines_of(rule.toggles, [&](logic::NameId name) {
               return json_quoted(names[name]);
             }));
  }
  return json;
}

std::string numbers_json(const std::vector<int>& numbers) {
  return fmt::format("[{}]", fmt::join(numbers, ","));
}

std::string graph_json(const logic::Graph& graph) {
  const auto gate_json = [&](const logic::Gate& gate) {
    JsonFields json = rule_fields(gate.id, gate.rule, graph.names);
    json.number("from", gate.from).number("to", gate.to);
    return json.flag("oneWay", gate.one_way).flag("mishap", gate.mishap).line();
  };
  const auto event_json = [&](const logic::Event& event) {
    return rule_fields(event.id, event.rule, graph.names).raw("at", numbers_json(event.at)).line();
  };
  JsonFields json;
  json.raw("sections", texts_json(graph.sections)).number("start", graph.start);
  json.raw("goal", numbers_json(graph.goal.at)).raw("gates", json_lines_of(graph.gates, gate_json));
  return json.raw("events", json_lines_of(graph.events, event_json)).line();
}

std::string sheet_json(const Sheet& sheet) {
  JsonFields json;
  json.text("name", sheet.name).number("map", sheet.map);
  json.number("x", sheet.area.x).number("y", sheet.area.y);
  json.number("width", sheet.area.width).number("height", sheet.area.height);
  return json.number("left", sheet.origin.x).number("top", sheet.origin.y).line();
}

std::string maps_json(const world::World& world) {
  const world::Footings footings(world);
  const auto ground_of = [&](world::Footings::Id id) {
    const world::Footing& footing = footings[id];
    if (footing.solid) return 0;
    return footing.gate || footing.needs.is_always() ? 1 : 2;
  };
  int index = 0;
  return json_lines_of(world.maps, [&](const world::Map& map) {
    JsonFields json;
    json.text("id", map.id)
        .number("width", map.ground.width())
        .number("height", map.ground.height());
    json.raw("ground", grid_json(footings.ids(index++), ground_of));
    json.raw("objects", json_lines_of(map.objects, [&](const world::Object& object) {
               return object_fields(world, object).line();
             }));
    return json.line();
  });
}

}  // namespace

void write_check_report(const Findings& findings, const logic::Graph& graph, std::ostream& out) {
  const auto draw = [](const Chapter& chapter, JsonFields& json) {
    std::vector<int> route;
    for (const logic::Move move : chapter.trap) {
      if (move.kind == logic::Move::Kind::cross) route.push_back(move.index);
    }
    std::vector<int> shades(chapter.shades.size());
    std::ranges::transform(chapter.shades, shades.begin(),
                           [](Shade shade) { return static_cast<int>(shade); });
    json.raw("route", numbers_json(route)).raw("shades", numbers_json(shades));
  };
  write_findings(findings, JsonFields().raw("graph", graph_json(graph)), draw, out);
}

void write_check_report(const Findings& findings, const world::World& world,
                        const world::Survey& survey, std::span<const Sheet> sheets,
                        std::ostream& out) {
  const auto draw = [&](const Chapter& chapter, JsonFields& json) {
    const auto shade_of = [&](logic::SectionId section) {
      return section < 0 ? 0 : static_cast<int>(chapter.shades[section]);
    };
    json.raw("legs", json_lines_of(tour(world, survey, chapter.trap), leg_json));
    json.raw("grids", json_lines_of(survey.sections, [&](const Grid<logic::SectionId>& sections) {
               return grid_json(sections, shade_of);
             }));
  };
  JsonFields json;
  json.raw("maps", maps_json(world));
  json.raw("sheets", json_lines_of(std::vector(sheets.begin(), sheets.end()), sheet_json));
  write_findings(findings, json, draw, out);
}

}  // namespace wendgate::formats
