#pragma once

/// What a macro expands to, as a string literal.
#define QUOTE(tokens) QUOTE_EXPANDED(tokens)
#define QUOTE_EXPANDED(tokens) #tokens
