// A recorder writes one record a line, with tabs between its fields. Calls are numbered from 1 and
// variables from 0, as they appear. What follows S or G is that step's doing.
//
//   S call line resumed   a step               C caller depth function   a call
//   G count               steps not recorded   R value                   what it returns
//   V call name           a variable           D variable                its life ends
//   = variable path text  a value              # or F, in place of =     a length, or a fixed one
//   P read printed        bytes so far         E steps reason            the end
//
// The reason is `end`, `crash`, or the limit that was passed: `steps`, `depth`, `output`, `size`.

#include <algorithm>
#include <array>

#include "text/text.hpp"
#include "trace/trace.hpp"

namespace prunery::trace {
namespace {

class Record {
 public:
  explicit Record(std::string_view line) {
    for (std::string_view& field : fields_) {
      field = line.substr(0, line.find('\t'));
      line.remove_prefix(std::min(field.size() + 1, line.size()));
    }
  }

  [[nodiscard]] bool is(std::string_view kind) const { return fields_[0] == kind; }
  [[nodiscard]] std::string text(int field) const { return std::string(fields_[field]); }
  /// Never below 0, nor above `most`: the program may have written over the recorder's memory.
  template <class Number>
  [[nodiscard]] Number number(int field, Number most = std::numeric_limits<Number>::max()) const {
    return std::clamp<Number>(leading_number<Number>(fields_[field]), 0, most);
  }

 private:
  std::array<std::string_view, 4> fields_;
};

void read_record(const Record& record, Trace& trace) {
  const int last_call = static_cast<int>(trace.calls.size()) - 1;
  const int last_variable = static_cast<int>(trace.variables.size()) - 1;
  const Step last = trace.steps.empty() ? Step()
                                        : Step{.call = trace.steps.back().call,
                                               .read = trace.steps.back().read,
                                               .printed = trace.steps.back().printed};
  if (record.is("S")) {
    Step& step = trace.steps.emplace_back(last);
    step.call = record.number(1, last_call);
    step.line = record.number<int>(2);
    step.is_resumed = record.text(3) == "1";
  } else if (record.is("G")) {
    trace.steps.emplace_back(last).skipped = record.number<std::int64_t>(1);
  } else if (record.is("C")) {
    trace.calls.push_back({record.text(3), record.number(1, last_call), record.number<int>(2)});
  } else if (record.is("R") && !trace.steps.empty()) {
    trace.steps.back().result = record.text(1);
  } else if (record.is("V")) {
    trace.variables.push_back({record.text(2), record.number(1, last_call)});
  } else if (record.is("E")) {
    trace.all_steps = record.number<std::int64_t>(1);
    trace.stop = record.text(2);
  } else if (record.is("P") && !trace.steps.empty()) {
    trace.steps.back().read = std::max(last.read, record.number(1, trace.input.size()));
    trace.steps.back().printed = std::max(last.printed, record.number(2, trace.output.size()));
  } else if (record.is("D") && last_variable >= 0) {
    trace.variables[record.number(1, last_variable)].last_step =
        static_cast<int>(trace.steps.size()) - 1;
  } else if ((record.is("=") || record.is("#") || record.is("F")) && last_variable >= 0) {
    using enum Change::Kind;
    const Change::Kind kind_of_list = record.is("#") ? length : fixed_length;
    (trace.steps.empty() ? trace.initial : trace.steps.back().changes)
        .push_back({record.is("=") ? value : kind_of_list, record.number(1, last_variable),
                    record.text(2), record.text(3)});
  }
}

/// Whether the last step only came back from a call.
bool ends_idly(const Trace& trace) {
  if (trace.steps.empty()) return false;
  const std::size_t last = trace.steps.size() - 1;
  const Step& step = trace.steps[last];
  return step.is_resumed && step.changes.empty() && step.result.empty() &&
         trace.read_by(last).empty() && trace.printed_by(last).empty();
}

}  // namespace

void read_log(std::string_view log, Trace& trace) {
  for (const std::string_view line : lines_of(log.substr(0, log.rfind('\n') + 1))) {
    const Record record(line);
    if ((record.is("S") || record.is("G")) && ends_idly(trace)) {
      trace.steps.pop_back();
      for (Variable& variable : trace.variables)
        variable.last_step -= static_cast<int>(variable.last_step == std::ssize(trace.steps));
    }
    read_record(record, trace);
  }
  // What was written as the program ended, or past its standard output.
  if (!trace.steps.empty()) trace.steps.back().printed = trace.output.size();
}

std::string_view Trace::read_by(std::size_t step) const {
  const std::size_t before = step == 0 ? 0 : steps[step - 1].read;
  return std::string_view(input).substr(before, steps[step].read - before);
}

std::string_view Trace::printed_by(std::size_t step) const {
  const std::size_t before = step == 0 ? 0 : steps[step - 1].printed;
  return std::string_view(output).substr(before, steps[step].printed - before);
}

std::vector<Assignment> Trace::assigned_by(std::size_t step) const {
  std::vector<Assignment> assigned;
  const std::vector<Change>& changes = steps[step].changes;
  for (auto change = changes.begin(); change != changes.end(); ++change) {
    const std::string name = variables[change->variable].name + change->path;
    const auto next = change + 1;
    if (change->kind == Change::Kind::value) {
      assigned.push_back({name, change->value});
    } else if (change->kind == Change::Kind::length &&
               (next == changes.end() || next->variable != change->variable ||
                !next->path.starts_with(change->path + '['))) {
      assigned.push_back(
          {dialect->indents() ? "len(" + name + ')' : name + ".size()", change->value});
    }
  }
  return assigned;
}

std::string_view Trace::line(int number) const {
  std::string_view rest = source;
  for (int at = 1; at < number; ++at)
    rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
  rest = trimmed_end(rest.substr(0, number > 0 ? rest.find('\n') : 0));
  return rest.substr(std::min(rest.find_first_not_of(" \t"), rest.size()));
}

}  // namespace prunery::trace
