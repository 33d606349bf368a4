/* From the lines of a listing to an object. Each run of adjacent bytes becomes a section. */
#include <string.h>

#include <portsim/text.h>

#include "base/hash.h"
#include "object/object.h"
#include "text/listing_line.h"

enum {
    MOST_ZEROS = 4096 /* restored where objdump printed `...`, beyond a share of the text's size */
};

typedef struct listing {
    ps_object *object;
    ps_error *err;
    uint8_t *next_byte;
    size_t zeros_left;
    uint32_t line_number;
    uint32_t bare_line; /* the first that is surely a listing's, for when none has bytes */
    uint32_t flags;
    psi_chars section_name;
    psi_chars function_name; /* waits for its first instruction */
    psi_chars annotation;    /* the last name that a line of code carried */
    bool in_section;         /* the next bytes may continue the last section */
    bool may_skip;           /* a heading allows the next address to differ */
    bool zeros_omitted;
    bool falls_through; /* from the last instruction that is not padding */
} listing;

static ps_status at_line(const listing *l, uint32_t line, ps_status status)
{
    if (l->err)
        l->err->line = line;
    return status;
}

static ps_code *last_section(const listing *l)
{
    return psi_object_section(l->object, l->object->sections.count - 1);
}

static ps_status read_format(listing *l, psi_chars name)
{
    bool is_64 = psi_chars_contain(name, "x86-64") || psi_chars_contain(name, "x86_64");
    bool is_32 = psi_chars_contain(name, "i386");
    if (!is_64 && !is_32 && !psi_chars_begin(name, "binary"))
        return at_line(l, l->line_number,
                       PSI_FAIL(l->err, PS_E_UNSUPPORTED,
                                "this listing is of %.*s code, another architecture than x86-64",
                                (int)PSI_MIN(name.length, 40), name.data));
    l->flags = is_32 && !is_64 ? PS_CODE_32_BIT : 0;
    l->in_section = false;
    return PS_SUCCESS;
}

/* Makes the last section end at `address`, where the line's bytes then go. */
static ps_status reach(listing *l, const psi_line *line)
{
    if (l->in_section) {
        ps_code *section = last_section(l);
        uint64_t end = section->address + section->size;
        uint64_t missing = line->address - end;
        if (!missing)
            return PS_SUCCESS;
        if (l->zeros_omitted && missing <= l->zeros_left) {
            memmove(l->next_byte + missing, l->next_byte, line->byte_count);
            memset(l->next_byte, 0, (size_t)missing);
            l->next_byte += missing;
            l->zeros_left -= (size_t)missing;
            section->size += missing;
            return PS_SUCCESS;
        }
        if (!l->may_skip)
            return at_line(
                l, l->line_number,
                PSI_FAIL(l->err, PS_E_PARSE,
                         "line %u is at 0x%llx, but the bytes above end at 0x%llx: lines "
                         "of the listing are missing or out of order",
                         (unsigned)l->line_number, (unsigned long long)line->address,
                         (unsigned long long)end));
    }
    const char *name =
        psi_object_keep_name(l->object, l->section_name.data, PSI_MIN(l->section_name.length, 64));
    if (!name)
        return PSI_OUT_OF_MEMORY(l->err);
    if (!l->function_name.length)
        l->function_name = line->name;
    l->in_section = true;
    l->falls_through = false;
    return psi_object_add_section(l->object, name, line->address, (psi_bytes){l->next_byte, 0},
                                  l->flags, l->err);
}

/* objdump heads a label just as it does a function, but no function runs on into the next. */
static void follow_flow(listing *l, psi_chars instruction)
{
    static const char padding[][8] = {"nop", "int3", "cs ", "data16", "xchg"};
    static const char ends[][8] = {"ret", "jmp", "call", "ud2", "hlt"};
    psi_chars head = {instruction.data, PSI_MIN(instruction.length, 12)}; /* with a prefix */
    for (size_t i = 0; i < PSI_COUNT(padding); i++)
        if (!head.length || psi_chars_begin(head, padding[i]))
            return;
    l->falls_through = !(l->flags & PS_CODE_32_BIT && psi_chars_begin(head, "lea") &&
                         !l->falls_through); /* 32-bit code is padded with lea */
    for (size_t i = 0; i < PSI_COUNT(ends); i++) {
        bool prefixed = psi_chars_begin(head, "rep") || psi_chars_begin(head, "bnd") ||
                        psi_chars_begin(head, "notrack");
        if (prefixed ? psi_chars_contain(head, ends[i]) : psi_chars_begin(head, ends[i]))
            l->falls_through = false;
    }
}

/* With no headings, a function starts where the name on each line changes. */
static void follow_annotation(listing *l, psi_chars name)
{
    if (!name.length || psi_chars_contain(name, "-0x"))
        return;
    if (name.length != l->annotation.length ||
        memcmp(name.data, l->annotation.data, name.length) != 0) {
        l->function_name = l->function_name.length ? l->function_name : name;
        l->may_skip = true;
    }
    l->annotation = name;
}

static ps_status add_code(listing *l, const psi_line *line)
{
    if (line->address > UINT64_MAX - line->byte_count)
        return at_line(l, l->line_number,
                       PSI_FAIL(l->err, PS_E_PARSE, "line %u runs past the last address",
                                (unsigned)l->line_number));
    follow_annotation(l, line->name);
    ps_status status = reach(l, line);
    if (status)
        return status;
    last_section(l)->size += line->byte_count;
    l->next_byte += line->byte_count;
    if (l->function_name.length) {
        psi_mark mark = {
            .address = line->address,
            .section = last_section(l)->section,
            .name = psi_object_keep_name(l->object, l->function_name.data, l->function_name.length),
            .kind = l->falls_through ? PSI_MARK_LABEL : PSI_MARK_GLOBAL};
        status =
            mark.name ? psi_object_add_mark(l->object, mark, l->err) : PSI_OUT_OF_MEMORY(l->err);
    }
    l->function_name.length = 0;
    l->may_skip = l->zeros_omitted = false;
    follow_flow(l, line->instruction);
    return status;
}

/* A 30-bit hash: two names in one block are all but sure to differ, and no table is needed. */
static uint32_t symbol_number(psi_chars name)
{
    return psi_hash(name.data, name.length) & (PSI_SYMBOL_DATA - 1);
}

/* Only x86-64 ELF lists the whole addend. The others keep it in the field, and COFF and Mach-O
 * count from the field's end. */
static uint64_t reloc_addend(const ps_code *section, const psi_line *line)
{
    psi_chars type = line->reloc_type;
    if (psi_chars_begin(type, "R_X86_64_"))
        return line->addend;
    uint64_t stored =
        psi_signed_field(psi_code_bytes(section), line->reloc_address - section->address, 4);
    if (psi_chars_contain(type, "REL32_"))
        return stored - 4 - (uint64_t)(type.data[type.length - 1] - '0');
    bool relative = psi_chars_contain(type, "REL32") || psi_chars_begin(type, "DISP32") ||
                    (psi_chars_begin(type, "X86_64_") && !psi_chars_contain(type, "UNSIGNED"));
    return relative ? stored - 4 : stored;
}

static ps_status add_reloc(listing *l, const psi_line *line)
{
    if (!l->in_section)
        return PS_SUCCESS;
    bool slot = psi_chars_contain(line->reloc_type, "GOT") &&
                !psi_chars_contain(line->reloc_type, "GOTOFF");
    uint32_t symbol =
        (slot ? PSI_SYMBOL_SLOT : PSI_SYMBOL_EXTERNAL) | symbol_number(line->reloc_symbol);
    return psi_object_add_reloc(l->object, last_section(l)->section, line->reloc_address, symbol,
                                reloc_addend(last_section(l), line), l->err);
}

/* Source code between the instructions may start with what looks like an address. */
static ps_status check_bare_line(const listing *l, const psi_line *line)
{
    if (!l->in_section || line->address != last_section(l)->address + last_section(l)->size)
        return PS_SUCCESS;
    return at_line(l, l->line_number,
                   PSI_FAIL(l->err, PS_E_PARSE, "line %u of the listing shows no bytes",
                            (unsigned)l->line_number));
}

static ps_status read_line(listing *l, psi_chars text)
{
    psi_line line = psi_read_listing_line(text, l->next_byte);
    bool sure = line.kind == PSI_LINE_CODE
                    ? line.annotated
                    : line.kind != PSI_LINE_OTHER && line.kind != PSI_LINE_ZEROS;
    if (sure && !l->bare_line)
        l->bare_line = l->line_number;
    ps_status status = PS_SUCCESS;
    switch (line.kind) {
    case PSI_LINE_FORMAT:
        return read_format(l, line.name);
    case PSI_LINE_SECTION:
        l->section_name = line.name;
        l->in_section = false;
        break;
    case PSI_LINE_FUNCTION:
        l->function_name = line.name;
        l->may_skip = true;
        break;
    case PSI_LINE_ZEROS:
        l->may_skip = l->zeros_omitted = true;
        break;
    case PSI_LINE_CODE:
        status = line.byte_count ? add_code(l, &line) : check_bare_line(l, &line);
        break;
    default:
        break;
    }
    return !status && line.reloc_type.length ? add_reloc(l, &line) : status;
}

static ps_status read_lines(listing *l, const char *text, size_t n)
{
    l->zeros_left = n / 8 + MOST_ZEROS;
    l->next_byte = psi_object_keep(l->object, n / 3 + 1 + l->zeros_left);
    if (!l->next_byte)
        return PSI_OUT_OF_MEMORY(l->err);
    for (size_t at = 0; at < n;) {
        const char *end = memchr(text + at, '\n', n - at);
        size_t length = end ? (size_t)(end - text) - at : n - at;
        l->line_number++;
        ps_status status = read_line(l, (psi_chars){text + at, length});
        if (status)
            return status;
        at += length + 1;
    }
    if (l->object->sections.count)
        return psi_object_finish(l->object, l->err);
    if (!l->bare_line)
        return PSI_FAIL(l->err, PS_E_NOT_FOUND, "the text is not a disassembler's listing");
    return at_line(l, l->bare_line,
                   PSI_FAIL(l->err, PS_E_PARSE,
                            "the listing shows no addresses with x86 bytes; use `objdump -d` "
                            "without --no-show-raw-insn, or gdb's `disassemble /r`"));
}

ps_status ps_listing_parse(const ps_allocator *allocator, const char *text, size_t n,
                           ps_object **out, ps_error *err)
{
    if (out)
        *out = NULL;
    if (!out || (!text && n))
        return PSI_FAIL(err, PS_E_ARG, "ps_listing_parse needs text and a place for the object");
    listing l = {.err = err};
    ps_status status = psi_object_new(allocator, n, &l.object, err);
    if (!status)
        status = read_lines(&l, text, n);
    if (status)
        ps_object_free(l.object);
    else
        *out = l.object;
    return status;
}
