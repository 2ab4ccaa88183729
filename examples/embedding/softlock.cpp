// Finds the trap in a level's logic, with the prover alone.

#include <iostream>

#include <wendgate/prover.hpp>

constexpr const char* level = R"({
  "format": "wendgate-logic", "version": 1,
  "start": "hall", "goal": {"at": "throne"},
  "gates": [
    {"id": "pantry door", "from": "hall", "to": "pantry", "spends": {"key": 1}},
    {"id": "great door", "from": "hall", "to": "throne", "spends": {"key": 1}}
  ],
  "events": [{"id": "chest", "at": "hall", "gives": {"key": 1}}]
})";

int main() try {
  const wendgate::CheckResult result = wendgate::check_logic(level);
  if (result.verdict == wendgate::Verdict::softlock) {
    std::cout << "The player is stranded after these moves:\n";
    for (const std::string& sentence : result.trap->story) std::cout << "  " << sentence << '\n';
  }
  for (const wendgate::Repair& repair : result.repairs) std::cout << "Try: " << repair.text << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
