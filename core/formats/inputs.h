#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/walk.h"
#include "problems/problems.h"
#include "problems/wish.h"

// Cases from text, and text from cases.
namespace gw {

/// Every case of an input, at least one. Options that do not fit the format are an error.
Result<Problems> readProblems(const CaseFormat& format, ByteSource& source, const ReadOptions& options = {});
/// The best ride of each coaster that readProblems() would give. Of a judge's input it keeps one row at a
/// time.
Result<std::vector<Walk>> readBestRides(ByteSource& source, const ReadOptions& options = {});

std::optional<Message> checkOptions(const CaseFormat& format, const ReadOptions& options);
/// An error where one of them must refuse it.
Result<Problems> withWish(Problems problems, const Wish& wish);

/// What a program is given, with no header lines. False once the sink fails.
bool writeJudgeInput(std::span<const Problem> problems, const CaseFormat& format, ByteSink& sink);
/// Text that reads back as these cases, of which there is at least one: a judge's input where that can hold
/// them, else each after a line `problem: KEY`. Their tasks are no part of it. `wanted` is as formatOf()
/// takes it.
bool writeInput(std::span<const Problem> problems, const CaseFormat* wanted, ByteSink& sink);
/// The same for one case.
std::string inputText(const Problem& problem, const CaseFormat* wanted = nullptr);

}  // namespace gw
