/* From the bytes of a text file to plain UTF-8. */
#include <string.h>

#include <portsim/text.h>

#include "base/compiler.h"
#include "object/bytes.h"

enum {
    SAMPLE = 4096,
    BOM = 0xfeff,
    NO_BREAK_SPACE = 0xa0,
    REPLACEMENT = 0xfffd,
    DOS_END_OF_FILE = 0x1a,
    ESCAPE = 0x1b,
    LONGEST_COLOUR_CODE = 40
};

static bool is_text(uint32_t c)
{
    return c >= ' ' || (c >= '\t' && c <= '\r') || c == DOS_END_OF_FILE || c == ESCAPE;
}

static uint32_t unit_at(psi_bytes text, size_t at, uint32_t encoding)
{
    return encoding == PS_TEXT_UTF16LE ? psi_u16(text, at)
                                       : (uint32_t)psi_big_endian_field(text, at, 2);
}

static bool is_mostly_ascii_utf16(psi_bytes sample, uint32_t encoding)
{
    size_t ascii = 0;
    for (size_t at = 0; at + 2 <= sample.size; at += 2) {
        uint32_t unit = unit_at(sample, at, encoding);
        if (!is_text(unit))
            return false;
        ascii += unit < 0x80;
    }
    return 4 * ascii > sample.size;
}

uint32_t ps_text_encoding(const void *bytes, size_t n)
{
    psi_bytes sample = {bytes, bytes ? PSI_MIN(n, SAMPLE) : 0};
    for (uint32_t encoding = PS_TEXT_UTF16LE; encoding <= PS_TEXT_UTF16BE; encoding++) {
        /* UTF-32's BOM begins as UTF-16's does. */
        bool has_bom = unit_at(sample, 0, encoding) == BOM && (n < 4 || psi_u16(sample, 2));
        if (has_bom || is_mostly_ascii_utf16(sample, encoding))
            return encoding;
    }
    for (size_t i = 0; i < sample.size; i++)
        if (!is_text(sample.data[i]))
            return PS_TEXT_NONE;
    return PS_TEXT_UTF8;
}

/* Returns the bytes in the character at `at`, or 0 if more text is needed to tell. UTF-8 is only
 * searched for the characters that change; the rest passes a byte at a time. */
static size_t read_utf8(psi_bytes text, size_t at, bool more, uint32_t *c)
{
    *c = text.data[at];
    size_t wanted = *c == 0xef ? 3 : *c == 0xc2 || *c == '\r' ? 2 : 1;
    if (wanted > text.size - at)
        return more ? 0 : 1;
    uint64_t sequence = psi_big_endian_field(text, at, (unsigned)wanted);
    if (sequence != 0xefbbbf && sequence != 0xc2a0 && sequence != 0x0d0a)
        return 1;
    *c = wanted == 3 ? BOM : *c == '\r' ? '\n' : ' ';
    return wanted;
}

static size_t read_utf16(psi_bytes text, size_t at, uint32_t encoding, bool more, uint32_t *c)
{
    size_t left = text.size - at;
    *c = left < 2 ? '?' : unit_at(text, at, encoding);
    bool high = *c >= 0xd800 && *c < 0xdc00;
    if (more && left < (high || *c == '\r' ? 4U : 2U))
        return 0;
    uint32_t next = left < 4 ? 0 : unit_at(text, at + 2, encoding);
    if (*c == '\r' && next == '\n')
        return 4;
    if (high && next >= 0xdc00 && next < 0xe000) {
        *c = 0x10000 + ((*c - 0xd800) << 10) + (next - 0xdc00);
        return 4;
    }
    if (*c >= 0xd800 && *c < 0xe000)
        *c = REPLACEMENT;
    if (*c == NO_BREAK_SPACE)
        *c = ' ';
    return PSI_MIN(left, 2);
}

/* The bytes in a terminal's colour code, `ESC [ numbers m`, or the `K` that grep adds to it. It is
 * 0 if there is none, or SIZE_MAX if more text is needed to tell. */
static size_t colour_code_size(psi_bytes text, uint32_t encoding, bool wide, bool more)
{
    size_t unit = wide ? 2 : 1;
    for (size_t i = 1; i < LONGEST_COLOUR_CODE; i++) {
        if ((i + 1) * unit > text.size)
            return more ? SIZE_MAX : 0;
        uint32_t c = wide ? unit_at(text, 2 * i, encoding) : text.data[i];
        if (i > 1 && (c == 'm' || c == 'K'))
            return (i + 1) * unit;
        if (i == 1 ? c != '[' : c < '0' || c > ';')
            break;
    }
    return 0;
}

static size_t write_utf8(uint32_t c, char *out)
{
    size_t length = c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i; i--, c >>= 6)
        out[i] = (char)(0x80 | (c & 0x3f));
    out[0] = (char)(uint8_t)(0xf00U >> length | c);
    return length;
}

/* How much passes unchanged. Nearly all of a batch does, so it is checked a word at a time. */
static size_t plain_length(psi_bytes text)
{
    const uint64_t each = 0x0101010101010101U;
    size_t n = 0;
    while (n < text.size) {
        uint64_t word = 0;
        if (text.size - n >= sizeof word)
            memcpy(&word, text.data + n, sizeof word);
        uint8_t c = text.data[n];
        if (!((word | (word - ' ' * each)) & 0x80 * each))
            n += sizeof word;
        else if ((c >= ' ' && c < 0x80) || c == '\n' || c == '\t')
            n++;
        else
            break;
    }
    return n;
}

size_t ps_text_convert(uint32_t encoding, const void *bytes, size_t n, char *out, size_t *used)
{
    psi_bytes text = {bytes, bytes && out ? n : 0};
    bool wide = encoding == PS_TEXT_UTF16LE || encoding == PS_TEXT_UTF16BE;
    size_t at = 0;
    size_t length = 0;
    while (at < text.size) {
        size_t plain = wide ? 0 : plain_length(psi_tail(text, at));
        if (plain) {
            memcpy(out + length, text.data + at, plain);
            length += plain;
            at += plain;
            continue;
        }
        uint32_t c;
        size_t size = wide ? read_utf16(text, at, encoding, used != NULL, &c)
                           : read_utf8(text, at, used != NULL, &c);
        size_t colour =
            c == ESCAPE ? colour_code_size(psi_tail(text, at), encoding, wide, used) : 0;
        if (!size || colour == SIZE_MAX)
            break;
        at += colour ? colour : size;
        if (colour || c == BOM || c == DOS_END_OF_FILE)
            continue;
        if (wide && c >= 0x80)
            length += write_utf8(c, out + length);
        else
            out[length++] = (char)(c == '\r' ? '\n' : c);
    }
    if (used)
        *used = at;
    return length;
}
