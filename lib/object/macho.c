/* Mach-O files, thin and universal (Apple's <mach-o/loader.h>, <mach-o/nlist.h>, <mach-o/fat.h>).
 */
#include "object/formats.h"

#define MAGIC_32 0xfeedfaceU
#define MAGIC_64 0xfeedfacfU
#define MAGIC_UNIVERSAL 0xcafebabeU
#define MAGIC_UNIVERSAL_64 0xcafebabfU
#define SECTION_CODE 0x80000400U /* holds only instructions, or some */
#define RELOC_SCATTERED 0x80000000U

enum {
    CPU_386 = 7,
    CPU_X86_64 = 0x01000007,
    /* Java's class files share the universal magic, and have their version, from 45, here. */
    MOST_SLICES = 30,

    COMMAND_SEGMENT = 0x01,
    COMMAND_SYMBOLS = 0x02,
    COMMAND_SEGMENT_64 = 0x19,
    COMMAND_FUNCTION_STARTS = 0x26,

    MOST_SECTIONS = 255, /* that a symbol can name */
    SYMBOL_KIND_MASK = 0xee,
    SYMBOL_IN_SECTION = 0x0e,
    SYMBOL_EXTERNAL = 0x01,
    SYMBOL_RESOLVER = 0x100,
    RELOC_SIZE = 8
};

typedef struct macho {
    ps_object *object;
    ps_error *err;
    psi_bytes file, commands, symbols, strings, starts;
    psi_section_map map;                 /* numbered from 1 */
    psi_bytes relocs[MOST_SECTIONS + 1]; /* of each section of code */
    uint64_t text_address;
    unsigned word;
    uint32_t flags, first_section, section_count;
} macho;

static bool is_universal(psi_bytes file)
{
    uint64_t magic = psi_big_endian_field(file, 0, 4);
    return (magic == MAGIC_UNIVERSAL || magic == MAGIC_UNIVERSAL_64) &&
           psi_big_endian_field(file, 4, 4) <= MOST_SLICES;
}

static bool is_thin_magic(uint64_t magic)
{
    return magic == MAGIC_32 || magic == MAGIC_64;
}

bool psi_is_macho(psi_bytes file)
{
    return is_thin_magic(psi_u32(file, 0)) || is_thin_magic(psi_big_endian_field(file, 0, 4)) ||
           is_universal(file);
}

static ps_status other_architecture(uint32_t cpu, ps_error *err)
{
    const char *name = NULL;
    if ((cpu & 0xffff) == 12)
        name = cpu >> 24 ? "AArch64 (arm64)" : "Arm";
    if ((cpu & 0xffff) == 18)
        name = "PowerPC";
    return psi_other_architecture("Mach-O", name, cpu, err);
}

ps_status psi_select_macho_slice(psi_bytes *file, ps_error *err)
{
    if (!is_universal(*file))
        return PS_SUCCESS;
    unsigned word = psi_big_endian_field(*file, 0, 4) == MAGIC_UNIVERSAL_64 ? 8 : 4;
    size_t entry_size = word == 8 ? 32 : 20;
    psi_bytes table;
    ps_status status = psi_table(*file, 8, PSI_MAX(psi_big_endian_field(*file, 4, 4), 1),
                                 entry_size, "a table of architectures", &table, err);
    if (status)
        return status;
    const uint32_t wanted[] = {CPU_X86_64, CPU_386};
    for (size_t i = 0; i < PSI_COUNT(wanted); i++)
        for (size_t at = 0; at < table.size; at += entry_size)
            if (psi_big_endian_field(table, at, 4) == wanted[i])
                return psi_table(*file, psi_big_endian_field(table, at + 8, word),
                                 psi_big_endian_field(table, at + 8 + word, word), 1, "an x86 part",
                                 file, err);
    return other_architecture((uint32_t)psi_big_endian_field(table, 0, 4), err);
}

static ps_status read_section(macho *m, psi_bytes header)
{
    unsigned w = m->word;
    uint32_t number = ++m->section_count;
    uint64_t size = psi_field(header, 32 + w, w);
    uint32_t offset = psi_u32(header, 32 + 2 * w);
    if (!(psi_u32(header, 48 + 2 * w) & SECTION_CODE) || !size || !offset)
        return PS_SUCCESS;
    const char *name = psi_object_keep_name(m->object, header.data, 16);
    if (!name)
        return PSI_OUT_OF_MEMORY(m->err);
    psi_bytes code;
    ps_status status = psi_table(m->file, offset, size, 1, "a section of code", &code, m->err);
    if (!status)
        status = psi_object_add_section(m->object, name, psi_field(header, 32, w), code, m->flags,
                                        m->err);
    if (status || number > MOST_SECTIONS)
        return status;
    m->map.code_plus_1[number] = (uint32_t)m->object->sections.count;
    status = psi_table(m->file, psi_u32(header, 40 + 2 * w), psi_u32(header, 44 + 2 * w),
                       RELOC_SIZE, "a relocation table", &m->relocs[number], m->err);
    return status ? status : psi_object_claim(m->object, m->relocs[number].size, m->err);
}

static ps_status read_segment(macho *m, psi_bytes command)
{
    unsigned w = m->word;
    size_t header_size = w == 8 ? 80 : 68;
    psi_bytes headers;
    if (!psi_slice(command, 40 + 4 * w, (uint64_t)psi_u32(command, 32 + 4 * w) * header_size,
                   &headers))
        return PSI_FAIL(m->err, PS_E_PARSE, "damaged file: a segment claims too many sections");
    bool starts_file = !psi_field(command, 24 + 2 * w, w) && psi_field(command, 24 + 3 * w, w);
    if (starts_file)
        m->text_address = psi_field(command, 24, w);
    ps_status status = PS_SUCCESS;
    for (size_t at = 0; !status && at < headers.size; at += header_size)
        status = read_section(m, psi_tail(headers, at));
    return status;
}

static size_t symbol_size(const macho *m)
{
    return 8 + (size_t)m->word;
}

static ps_status read_command(macho *m, psi_bytes command)
{
    ps_status status = PS_SUCCESS;
    switch (psi_u32(command, 0)) {
    case COMMAND_SEGMENT:
    case COMMAND_SEGMENT_64:
        return read_segment(m, command);
    case COMMAND_SYMBOLS:
        status = psi_table(m->file, psi_u32(command, 8), psi_u32(command, 12), symbol_size(m),
                           "a symbol table", &m->symbols, m->err);
        if (status)
            return status;
        return psi_table(m->file, psi_u32(command, 16), psi_u32(command, 20), 1, "a string table",
                         &m->strings, m->err);
    case COMMAND_FUNCTION_STARTS:
        return psi_table(m->file, psi_u32(command, 8), psi_u32(command, 12), 1,
                         "a list of functions", &m->starts, m->err);
    default:
        return PS_SUCCESS;
    }
}

static ps_status read_commands(macho *m)
{
    ps_status status = PS_SUCCESS;
    size_t at = 0;
    for (uint32_t left = psi_u32(m->file, 16); !status && left; left--) {
        psi_bytes command;
        if (!psi_slice(m->commands, at, psi_u32(m->commands, at + 4), &command) || command.size < 8)
            return PSI_FAIL(m->err, PS_E_PARSE, "damaged file: a load command has a wrong size");
        status = read_command(m, command);
        at += command.size;
    }
    m->strings = psi_string_table(m->strings);
    return status;
}

/* 0 if the symbol lies in no section. */
static uint32_t symbol_section(psi_bytes symbol)
{
    return (psi_u8(symbol, 4) & SYMBOL_KIND_MASK) == SYMBOL_IN_SECTION ? psi_u8(symbol, 5) : 0;
}

static ps_status read_symbols(macho *m)
{
    ps_status status = PS_SUCCESS;
    for (size_t at = 0; !status && at < m->symbols.size; at += symbol_size(m)) {
        psi_bytes symbol = psi_tail(m->symbols, at);
        psi_mark mark = {.section = psi_code_section(&m->map, symbol_section(symbol)),
                         .address = psi_field(symbol, 8, m->word),
                         .name = psi_string_at(m->strings, psi_u32(symbol, 0)),
                         .flags = psi_u16(symbol, 6) & SYMBOL_RESOLVER ? PS_CODE_IFUNC : 0};
        if (mark.section == PS_NO_INDEX)
            continue;
        if (!mark.name)
            return PSI_FAIL(m->err, PS_E_PARSE,
                            "damaged file: a symbol has a name outside the string table");
        /* Symbols have no type, but compilers begin a function's name with `_`, `-[` or `+[`. */
        bool function = mark.name[0] == '_' || mark.name[0] == '-' || mark.name[0] == '+';
        mark.kind = psi_u8(symbol, 4) & SYMBOL_EXTERNAL ? PSI_MARK_GLOBAL
                    : function                          ? PSI_MARK_LOCAL
                                                        : PSI_MARK_LABEL;
        status = psi_object_add_mark(m->object, mark, m->err);
    }
    return status;
}

static ps_status read_function_starts(macho *m)
{
    ps_status status = PS_SUCCESS;
    psi_mark mark = {.address = m->text_address, .kind = PSI_MARK_START};
    for (uint64_t at = 0; !status && psi_u8(m->starts, at);) {
        mark.address += psi_read_leb128(m->starts, &at);
        mark.section = psi_object_section_at(m->object, m->first_section, mark.address);
        status = psi_object_add_mark(m->object, mark, m->err);
    }
    return status;
}

static ps_status read_reloc(macho *m, psi_bytes entry, uint32_t target)
{
    uint32_t offset = psi_u32(entry, 0);
    uint32_t info = psi_u32(entry, 4);
    uint32_t index = info & 0xffffff;
    uint32_t type = info >> 28;
    bool relative = info >> 24 & 1;
    bool external = info >> 27 & 1;
    /* The bytes of a local 32-bit reference already hold its address. */
    if (offset & RELOC_SCATTERED || (!external && m->word == 4))
        return PS_SUCCESS;
    const ps_code *code = psi_object_section(m->object, target);
    uint64_t address = code->address + offset;
    uint64_t addend = psi_signed_field(psi_code_bytes(code), offset, 4);
    if (!external)
        return psi_object_add_reloc(m->object, target, address, psi_section_symbol(&m->map, index),
                                    addend + (relative ? address : 0), m->err);
    if (index >= m->symbols.size / symbol_size(m))
        return PSI_FAIL(m->err, PS_E_PARSE,
                        "damaged file: a relocation names symbol %u, which does not exist",
                        (unsigned)index);
    psi_bytes symbol = psi_tail(m->symbols, index * symbol_size(m));
    uint32_t number = PSI_SYMBOL_EXTERNAL | index;
    if (m->word == 8 && (type == 3 || type == 4 || type == 9)) { /* GOT_LOAD, GOT, TLV */
        number = PSI_SYMBOL_SLOT | index;
    } else if (symbol_section(symbol)) {
        number = psi_section_symbol(&m->map, symbol_section(symbol));
        addend += psi_field(symbol, 8, m->word);
    }
    if (relative)
        addend += m->word == 8 ? (uint64_t)-4 : address;
    return psi_object_add_reloc(m->object, target, address, number, addend, m->err);
}

static ps_status read_relocs(macho *m)
{
    ps_status status = PS_SUCCESS;
    for (size_t number = 1; number <= MOST_SECTIONS; number++)
        for (size_t at = 0; !status && at < m->relocs[number].size; at += RELOC_SIZE)
            status =
                read_reloc(m, psi_tail(m->relocs[number], at), psi_code_section(&m->map, number));
    return status;
}

static ps_status read_header(macho *m)
{
    m->word = psi_u32(m->file, 0) == MAGIC_64 ? 8 : 4;
    psi_bytes header;
    ps_status status = psi_table(m->file, 0, 24 + m->word, 1, "a Mach-O header", &header, m->err);
    if (status)
        return status;
    if (!is_thin_magic(psi_u32(header, 0)))
        return other_architecture((uint32_t)psi_big_endian_field(header, 4, 4), m->err);
    uint32_t cpu = psi_u32(header, 4);
    if (cpu != CPU_X86_64 && cpu != CPU_386)
        return other_architecture(cpu, m->err);
    m->flags = cpu == CPU_386 ? PS_CODE_32_BIT : 0;
    return psi_table(m->file, header.size, psi_u32(header, 20), 1, "load commands", &m->commands,
                     m->err);
}

ps_status psi_read_macho(ps_object *object, psi_bytes file, ps_error *err)
{
    uint32_t code_plus_1[MOST_SECTIONS + 1] = {0};
    macho m = {.object = object,
               .err = err,
               .file = file,
               .map = {code_plus_1, PSI_COUNT(code_plus_1)},
               .first_section = (uint32_t)object->sections.count};
    ps_status status = psi_select_macho_slice(&m.file, err);
    if (!status)
        status = read_header(&m);
    if (!status)
        status = read_commands(&m);
    if (!status)
        status = read_symbols(&m);
    if (!status)
        status = read_function_starts(&m);
    return status ? status : read_relocs(&m);
}
