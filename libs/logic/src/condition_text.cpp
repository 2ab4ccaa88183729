#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "scanner.hpp"
#include "wendgate/logic/condition.hpp"

namespace wendgate::logic {
namespace {

using Kind = Condition::Kind;
using Relation = Condition::Relation;

struct Sign {
  std::string_view text;
  Relation relation;
};

// `>=` comes before `>`, which would otherwise match its first half.
constexpr std::array signs{Sign{">=", Relation::at_least}, Sign{"<=", Relation::at_most},
                           Sign{">", Relation::above},     Sign{"<", Relation::below},
                           Sign{"==", Relation::equal},    Sign{"!=", Relation::unequal}};

std::string_view word_of(Kind kind) { return kind == Kind::all ? "and" : "or"; }

class Parser {
 public:
  Parser(std::string_view text, Names& names) : scanner_(text), names_(&names) {}

  Condition whole() {
    if (scanner_.at_end()) return {};
    Condition result = series(Kind::any, 0);
    if (!scanner_.at_end()) scanner_.fail_expecting(R"("and", "or" or a comparison such as ">=")");
    return result;
  }

 private:
  Condition series(Kind kind, int depth) {
    std::vector<Condition> parts;
    do {
      parts.push_back(kind == Kind::any ? series(Kind::all, depth) : term(depth));
    } while (scanner_.accept(word_of(kind)));
    return Condition::joined(kind, std::move(parts));
  }

  Condition term(int depth) {
    if (depth > deepest_condition) {
      scanner_.fail(fmt::format("nested more than {} deep", deepest_condition));
    }
    if (scanner_.accept("not")) return Condition::negation(term(depth + 1));
    if (scanner_.accept("true")) return {};
    if (scanner_.accept("false")) return Condition::never();
    if (scanner_.accept("(")) {
      Condition inner = series(Kind::any, depth + 1);
      if (!scanner_.accept(")")) scanner_.fail_expecting("a closing bracket");
      return inner;
    }
    const NameId name = names_->intern(scanner_.read_name());
    for (const Sign& sign : signs) {
      if (scanner_.accept(sign.text)) {
        return Condition::compare(name, sign.relation, scanner_.read_number(-largest_number));
      }
    }
    return Condition::has(name);
  }

  Scanner scanner_;
  Names* names_;
};

std::string part_text(const Condition& part, Kind parent, const Names& names) {
  const bool binds_looser = part.parts().size() > 1 && parent != Kind::any;
  return binds_looser ? fmt::format("({})", part.text(names)) : part.text(names);
}

}  // namespace

Condition Condition::parse(std::string_view text, Names& names) {
  return Parser(text, names).whole();
}

std::string Condition::text(const Names& names) const {
  if (kind_ == Kind::comparison) {
    if (*this == has(name_)) return names[name_];
    const std::string_view sign = std::ranges::find(signs, relation_, &Sign::relation)->text;
    return fmt::format("{} {} {}", names[name_], sign, number_);
  }
  if (kind_ == Kind::negation) return "not " + part_text(parts_.front(), kind_, names);
  if (parts_.empty()) return is_always() ? "true" : "false";
  std::string result;
  for (const Condition& part : parts_) {
    if (!result.empty()) result += fmt::format(" {} ", word_of(kind_));
    result += part_text(part, kind_, names);
  }
  return result;
}

}  // namespace wendgate::logic
