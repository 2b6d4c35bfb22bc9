#pragma once

#include "agents/McpTools.h"

#include <cstdio>

namespace petyard {

/// Speaks the Model Context Protocol, one JSON-RPC message a line, until the input ends or the output breaks.
void serveMcp(std::FILE* input, std::FILE* output, const QString& version, const AskCommand& ask);

} // namespace petyard
