/* Hex as people type it. */
#include <string.h>

#include <portsim/text.h>

#include "base/error.h"
#include "base/names.h"
#include "base/writer.h"
#include "text/digits.h"

enum {
    QUOTED = 20
};

typedef struct reader {
    const char *text;
    size_t size, at;
} reader;

static char peek(const reader *r, size_t ahead)
{
    return (char)(ahead < r->size - r->at ? r->text[r->at + ahead] : 0);
}

static bool is_separator(char c)
{
    return c && strchr(" \t\n\r\v\f,;\"'[]{}()", c);
}

static bool at_prefix(const reader *r)
{
    return (peek(r, 0) == '0' || peek(r, 0) == '\\') && psi_lower(peek(r, 1)) == 'x';
}

/* Markdown's, round pasted text. */
static bool at_fence(const reader *r)
{
    return peek(r, 0) == '`' && peek(r, 1) == '`' && peek(r, 2) == '`';
}

static ps_status fail_at(const reader *r, size_t at, const char *problem, ps_error *err)
{
    if (!err)
        return PS_E_PARSE;
    uint32_t line = 1;
    uint32_t column = 1;
    for (size_t i = 0; i < at; i++) {
        line += r->text[i] == '\n';
        column = r->text[i] == '\n' ? 1 : column + 1;
    }
    /* Quote the word, but only its ASCII, since cutting it could split a character. */
    char word[QUOTED + 4] = {0};
    size_t n = 0;
    for (; at + n < r->size && !is_separator(r->text[at + n]) && n < QUOTED + 3; n++) {
        char c = r->text[at + n];
        word[n] = (char)(n >= QUOTED ? '.' : c >= ' ' && c <= '~' ? c : '?');
    }
    char place[32] = "";
    if (line > 1)
        psi_format(place, sizeof place, "line %u ", (unsigned)line);
    psi_set_error(err, PS_E_PARSE, "'%s' at %scolumn %u %s", word, place, (unsigned)column,
                  problem);
    err->line = line;
    err->column = column;
    err->offset = at;
    return PS_E_PARSE;
}

/* Passes one separator, comment or piece of a language's syntax; false if there is none. */
static bool skip_filler(reader *r)
{
    char c = peek(r, 0);
    char next = peek(r, 1);
    /* A colon may join bytes, but one that ends a word follows an address, which is not code. */
    bool joins = c == ':' && psi_hex_digit(next) >= 0;
    if (is_separator(c) || joins || (c == '\\' && (next == '\n' || next == '\r'))) {
        r->at++;
    } else if (c == '#' || (c == '/' && next == '/') || at_fence(r)) {
        while (r->at < r->size && peek(r, 0) != '\n')
            r->at++;
    } else if (c == '/' && next == '*') {
        size_t n = 2;
        while (peek(r, n) != '*' || peek(r, n + 1) != '/')
            if (++n >= r->size - r->at)
                return false;
        r->at += n + 2;
    } else if (c == 'b' && (next == '"' || next == '\'')) { /* Python's bytes */
        r->at += 2;
    } else if (c == 'd' && next == 'b' && peek(r, 2) == ' ' && peek(r, 3) == '0' &&
               peek(r, 4) == 'x') { /* NASM's directive, not the byte DB */
        r->at += 3;
    } else {
        return false;
    }
    return true;
}

static size_t read_pairs(reader *r, uint8_t *out)
{
    const char *text = r->text + r->at;
    size_t most = (r->size - r->at) / 2;
    size_t n = 0;
    for (; n < most; n++) {
        int high = psi_hex_digit(text[2 * n]);
        int low = psi_hex_digit(text[2 * n + 1]);
        if (high < 0 || low < 0)
            break;
        out[n] = (uint8_t)(high << 4 | low);
    }
    r->at += 2 * n;
    return n;
}

static ps_status read_word(reader *r, uint8_t *out, size_t *count, ps_error *err)
{
    size_t start = r->at;
    bool prefixed = at_prefix(r);
    r->at += prefixed ? 2 : 0;
    size_t pairs = read_pairs(r, out + *count);
    *count += pairs;
    int odd = at_prefix(r) ? -1 : psi_hex_digit(peek(r, 0));
    if (odd >= 0) {
        r->at++;
        if (prefixed && !pairs) { /* 0xf, as C arrays have it */
            out[(*count)++] = (uint8_t)odd;
            return PS_SUCCESS;
        }
        if (r->at == r->size || is_separator(peek(r, 0)))
            return fail_at(r, start, "has an odd number of hex digits", err);
        return fail_at(r, r->at, "is not hex", err);
    }
    return pairs ? PS_SUCCESS : fail_at(r, start, "is not hex", err);
}

ps_status ps_hex_parse(const char *text, size_t n, uint8_t *out, size_t *count, ps_error *err)
{
    if (!count || (n && (!text || !out)))
        return PSI_FAIL(err, PS_E_ARG, "ps_hex_parse needs text, room for the bytes and a count");
    reader r = {text, n, 0};
    ps_status status = PS_SUCCESS;
    *count = 0;
    while (!status && r.at < n) {
        bool at_pair = psi_hex_digit(peek(&r, 0)) >= 0 && psi_hex_digit(peek(&r, 1)) >= 0;
        if ((at_pair && peek(&r, 2) != ' ') || !skip_filler(&r))
            status = read_word(&r, out, count, err);
    }
    if (status)
        *count = 0;
    return status;
}
