#include "text/listing_line.h"

#include <string.h>

#include "text/digits.h"

bool psi_chars_begin(psi_chars text, const char *prefix)
{
    size_t n = strlen(prefix);
    return text.length >= n && !memcmp(text.data, prefix, n);
}

static psi_chars after(psi_chars text, size_t n)
{
    return (psi_chars){text.data + n, text.length - n};
}

/* The offset of `part`, or the length of the text. */
static size_t find(psi_chars text, const char *part)
{
    size_t at = 0;
    while (at < text.length && (text.data[at] != *part || !psi_chars_begin(after(text, at), part)))
        at++;
    return at;
}

bool psi_chars_contain(psi_chars text, const char *part)
{
    return find(text, part) < text.length;
}

static bool take(psi_chars *text, const char *prefix)
{
    if (!psi_chars_begin(*text, prefix))
        return false;
    *text = after(*text, strlen(prefix));
    return true;
}

/* A listing that went through a spreadsheet has semicolons or commas for its tabs. */
static bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == ';' || c == ',';
}

static size_t skip_spaces(psi_chars *text)
{
    size_t n = 0;
    while (n < text->length && is_space(text->data[n]))
        n++;
    *text = after(*text, n);
    return n;
}

static psi_chars trimmed(psi_chars text)
{
    skip_spaces(&text);
    while (text.length && is_space(text.data[text.length - 1]))
        text.length--;
    return text;
}

static psi_chars take_word(psi_chars *text)
{
    psi_chars word = {text->data, 0};
    while (word.length < text->length && !is_space(word.data[word.length]))
        word.length++;
    *text = after(*text, word.length);
    return word;
}

/* Returns the number of digits, or 0 if there are none or too many. */
static size_t take_number(psi_chars *text, uint64_t *value)
{
    take(text, "0x");
    size_t n = 0;
    for (*value = 0; n < text->length && psi_hex_digit(text->data[n]) >= 0; n++)
        *value = *value << 4 | (uint64_t)psi_hex_digit(text->data[n]);
    *text = after(*text, n);
    return n <= 16 ? n : 0;
}

static psi_chars without_colon(psi_chars text)
{
    text.length -= text.length && text.data[text.length - 1] == ':';
    return text;
}

/* `ADDRESS: TYPE SYMBOL+ADDEND`, from its type on. */
static bool read_reloc(psi_chars text, uint64_t address, psi_line *line)
{
    if (!psi_chars_begin(text, "R_X86_64_") && !psi_chars_begin(text, "R_386_") &&
        !psi_chars_begin(text, "IMAGE_REL_") && !psi_chars_begin(text, "X86_64_RELOC_") &&
        !psi_chars_begin(text, "dir32") && !psi_chars_begin(text, "DISP32"))
        return false;
    line->reloc_address = address;
    line->reloc_type = take_word(&text);
    text = trimmed(text);
    size_t plus = find(text, "+0x");
    size_t minus = find(text, "-0x");
    size_t sign = plus < minus ? plus : minus;
    line->reloc_symbol = (psi_chars){text.data, sign};
    if (sign < text.length) {
        text = after(text, sign + 1);
        take_number(&text, &line->addend);
        line->addend = sign == minus ? 0 - line->addend : line->addend;
    }
    return true;
}

static void read_trailing_reloc(psi_line *line)
{
    psi_chars text = line->instruction;
    while (text.length) {
        uint64_t address;
        psi_chars word = take_word(&text);
        skip_spaces(&text);
        if (take_number(&word, &address) && take(&word, ":") && read_reloc(text, address, line))
            return;
    }
}

/* The bytes are evenly spaced, which tells them from a following word that looks like one. */
static void read_bytes(psi_chars text, uint8_t *bytes, psi_line *line)
{
    /* The arrows of objdump --visualize-jumps. */
    while (text.length && *text.data && strchr(" \t|/\\+->X,'", *text.data))
        text = after(text, 1);
    size_t usual_gap = 0;
    for (size_t gap = 0; gap == usual_gap;) {
        psi_chars rest = text;
        psi_chars word = take_word(&rest);
        uint64_t value;
        if (take_number(&word, &value) != 2 || word.length)
            break;
        bytes[line->byte_count++] = (uint8_t)value;
        gap = skip_spaces(&rest);
        text = rest;
        if (line->byte_count == 1)
            usual_gap = gap;
    }
    line->instruction = text;
}

/* `<NAME+OFFSET>`, where a C++ name may hold brackets of its own. */
static psi_chars take_annotation(psi_chars *text)
{
    size_t end = find(*text, ">:");
    if (end == text->length)
        end = find(*text, "> ");
    if (end == text->length)
        return (psi_chars){text->data, 0};
    psi_chars name = {text->data + 1, end - 1};
    *text = after(*text, end + 1);
    name.length = find(name, "+");
    return name;
}

static bool read_heading(psi_chars text, psi_line *line)
{
    const char *format = "file format ";
    if (take(&text, "Dump of assembler code for function ")) {
        line->kind = PSI_LINE_FUNCTION;
    } else if (take(&text, "Disassembly of section ")) {
        line->kind = PSI_LINE_SECTION;
    } else if (take(&text, "Dump of assembler code") || take(&text, "Address range ") ||
               take(&text, "End of assembler dump") || take(&text, "(gdb) ")) {
        line->kind = PSI_LINE_SECTION;
        text.length = 0;
    } else if (psi_chars_begin(text, "...") && text.length == 3) {
        line->kind = PSI_LINE_ZEROS;
    } else if (psi_chars_contain(text, format)) {
        psi_chars file = trimmed((psi_chars){text.data, find(text, format)});
        if (without_colon(file).length == file.length || *file.data == '#' ||
            psi_chars_contain(file, "\""))
            return false;
        line->kind = PSI_LINE_FORMAT;
        text = after(text, find(text, format) + strlen(format));
    } else {
        return false;
    }
    line->name = without_colon(text);
    return true;
}

psi_line psi_read_listing_line(psi_chars text, uint8_t *bytes)
{
    psi_line line = {0};
    text = trimmed(text);
    if (read_heading(text, &line))
        return line;
    if (take(&text, "=>") || take(&text, "->")) /* a debugger's current instruction */
        skip_spaces(&text);
    if (!take_number(&text, &line.address))
        return line;
    skip_spaces(&text);
    line.annotated = psi_chars_begin(text, "<");
    if (line.annotated && text.length > 3 && psi_chars_begin(after(text, text.length - 2), ">:")) {
        line.kind = PSI_LINE_FUNCTION;
        line.name = (psi_chars){text.data + 1, text.length - 3};
        return line;
    }
    if (line.annotated)
        line.name = take_annotation(&text);
    if ((!take(&text, ":") && !line.annotated) || !skip_spaces(&text))
        return line;
    if (read_reloc(text, line.address, &line)) {
        line.kind = PSI_LINE_RELOC;
        return line;
    }
    line.kind = PSI_LINE_CODE;
    read_bytes(text, bytes, &line);
    read_trailing_reloc(&line);
    return line;
}
