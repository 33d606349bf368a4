#include "report/escape.h"

#include <string.h>

#define NOT_UTF8 UINT32_MAX

typedef struct character {
    uint32_t code, length;
} character;

static character read_character(const char *text)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const character invalid = {NOT_UTF8, 1};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return (character){bytes[0], 1};
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
        return invalid;
    uint32_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (uint32_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return invalid;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    if (code < smallest[length] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
        return invalid;
    return (character){code, length};
}

static bool is_printable(uint32_t code)
{
    bool control = code < 0x20 || (code >= 0x7f && code <= 0x9f);
    bool moves_text = code == 0x200e || code == 0x200f || (code >= 0x2028 && code <= 0x202e) ||
                      (code >= 0x2066 && code <= 0x2069);
    /* XML, and so Graphviz's SVG, cannot hold the last two. */
    return !control && !moves_text && code != NOT_UTF8 && code != 0xfffe && code != 0xffff;
}

/* Writes the characters of `markup` as entities, which HTML and DOT both read. */
static void put_visible(psi_writer *w, const char *text, const char *markup, const char *backslash)
{
    while (*text) {
        character c = read_character(text);
        if (!is_printable(c.code)) {
            for (uint32_t i = 0; i < c.length; i++)
                psi_print(w, "%sx%02x", backslash, (unsigned char)text[i]);
        } else if (*text == '\\') {
            psi_puts(w, backslash);
        } else if (strchr(markup, *text)) {
            psi_print(w, "&#%u;", c.code);
        } else {
            psi_put(w, text, c.length);
        }
        text += c.length;
    }
}

void psi_put_plain(psi_writer *w, const char *text)
{
    put_visible(w, text, "", "\\");
}

void psi_put_html(psi_writer *w, const char *text)
{
    put_visible(w, text, "&<>\"'", "\\");
}

void psi_put_dot(psi_writer *w, const char *text)
{
    put_visible(w, text, "&<>\"", "\\\\");
}

void psi_put_json(psi_writer *w, const char *text)
{
    if (!text) {
        psi_puts(w, "null");
        return;
    }
    psi_putc(w, '"');
    while (*text) {
        character c = read_character(text);
        if (c.code == NOT_UTF8)
            psi_puts(w, "\\ufffd");
        else if (!is_printable(c.code))
            psi_print(w, "\\u%04x", c.code);
        else if (*text == '"' || *text == '\\')
            psi_print(w, "\\%c", *text);
        else
            psi_put(w, text, c.length);
        text += c.length;
    }
    psi_putc(w, '"');
}
