/* ELF files, by their section headers. */
#include "object/elf.h"

#include <string.h>

enum {
    ELF_RELOCATABLE = 1,
    MACHINE_386 = 3,
    MACHINE_X86_64 = 62,

    SECTION_SYMBOLS = 2,
    SECTION_RELA = 4,
    SECTION_NO_BITS = 8,
    SECTION_REL = 9,
    SECTION_DYNAMIC_SYMBOLS = 11,
    SECTION_WIDE_INDICES = 18,
    SECTION_EXECUTABLE = 4,

    INDEX_RESERVED = 0xff00,
    INDEX_WIDE = 0xffff,

    SYMBOL_UNTYPED = 0,
    SYMBOL_FUNCTION = 2,
    SYMBOL_IFUNC = 10
};

typedef struct section {
    uint64_t flags, address, offset, size;
    uint32_t name, type, link, info;
} section;

typedef struct symbol {
    uint64_t value, size;
    uint32_t name, type;
    uint32_t section; /* 0 if it lies in none */
    bool global;
} symbol;

bool psi_is_elf(psi_bytes file)
{
    return psi_u32(file, 0) == 0x464c457f;
}

static size_t header_size(const psi_elf *elf)
{
    return 16 + 6 * (size_t)elf->word;
}

static section section_at(const psi_elf *elf, uint64_t index)
{
    psi_bytes h = psi_tail(elf->headers, index * header_size(elf));
    unsigned w = elf->word;
    return (section){.name = psi_u32(h, 0),
                     .type = psi_u32(h, 4),
                     .flags = psi_elf_word(elf, h, 8),
                     .address = psi_elf_word(elf, h, 8 + w),
                     .offset = psi_elf_word(elf, h, 8 + 2 * w),
                     .size = psi_elf_word(elf, h, 8 + 3 * w),
                     .link = psi_u32(h, 8 + 4 * w),
                     .info = psi_u32(h, 12 + 4 * w)};
}

static ps_status contents(const psi_elf *elf, section s, const char *what, psi_bytes *out)
{
    return psi_table(elf->file, s.offset, s.type == SECTION_NO_BITS ? 0 : s.size, 1, what, out,
                     elf->err);
}

static ps_status string_table(const psi_elf *elf, uint32_t index, psi_bytes *out)
{
    *out = (psi_bytes){0};
    if (index >= elf->map.count)
        return PSI_FAIL(elf->err, PS_E_PARSE, "damaged file: string table %u does not exist",
                        (unsigned)index);
    ps_status status =
        index ? contents(elf, section_at(elf, index), "a string table", out) : PS_SUCCESS;
    *out = psi_string_table(*out);
    return status;
}

static symbol symbol_at(const psi_elf *elf, const psi_elf_symbols *symbols, uint64_t index)
{
    psi_bytes e = psi_tail(symbols->entries, index * psi_elf_symbol_size(elf));
    unsigned info = elf->word == 8 ? 4 : 12;
    symbol s = {.name = psi_u32(e, 0),
                .value = psi_elf_word(elf, e, elf->word),
                .size = psi_elf_word(elf, e, 2 * elf->word),
                .type = psi_u8(e, info) & 15,
                .global = psi_u8(e, info) > 15,
                .section = psi_u16(e, info + 2)};
    if (s.section >= INDEX_RESERVED)
        s.section = s.section == INDEX_WIDE ? psi_u32(symbols->wide_indices, 4 * index) : 0;
    return s;
}

ps_status psi_elf_mark_symbols(psi_elf *elf, const psi_elf_symbols *symbols)
{
    ps_status status = PS_SUCCESS;
    size_t count = symbols->entries.size / psi_elf_symbol_size(elf);
    for (size_t i = 1; !status && i < count; i++) {
        symbol s = symbol_at(elf, symbols, i);
        if (!s.section ||
            (s.type != SYMBOL_UNTYPED && s.type != SYMBOL_FUNCTION && s.type != SYMBOL_IFUNC))
            continue;
        psi_mark mark = {.address = s.value,
                         .size = s.size,
                         .name = psi_string_at(symbols->strings, s.name),
                         .kind = s.global ? PSI_MARK_GLOBAL : PSI_MARK_LOCAL,
                         .flags = s.type == SYMBOL_IFUNC ? PS_CODE_IFUNC : 0};
        if (!mark.name)
            return PSI_FAIL(elf->err, PS_E_PARSE,
                            "damaged file: symbol %zu has a name outside the string table", i);
        if (s.type == SYMBOL_UNTYPED && !s.global && !s.size)
            mark.kind = PSI_MARK_LABEL;
        mark.section = elf->headers.size
                           ? psi_code_section(&elf->map, s.section)
                           : psi_object_section_at(elf->object, elf->first_section, s.value);
        status = psi_object_add_mark(elf->object, mark, elf->err);
    }
    return status;
}

/* The first section of this type, or 0. */
static uint32_t find_section(const psi_elf *elf, uint32_t type)
{
    for (uint32_t i = 1; i < elf->map.count; i++)
        if (section_at(elf, i).type == type)
            return i;
    return 0;
}

static ps_status read_symbols(psi_elf *elf, uint32_t type, psi_elf_symbols *symbols)
{
    *symbols = (psi_elf_symbols){0};
    uint32_t index = find_section(elf, type);
    if (!index)
        return PS_SUCCESS;
    section table = section_at(elf, index);
    section wide = section_at(elf, find_section(elf, SECTION_WIDE_INDICES));
    ps_status status = contents(elf, table, "a symbol table", &symbols->entries);
    if (!status)
        status = string_table(elf, table.link, &symbols->strings);
    if (!status && wide.type && wide.link == index)
        status = contents(elf, wide, "a table of section indices", &symbols->wide_indices);
    return status ? status : psi_elf_mark_symbols(elf, symbols);
}

/* Whether the field refers to a GOT slot, rather than to the symbol itself. */
static bool refers_to_slot(const psi_elf *elf, uint32_t type)
{
    if (elf->flags & PS_CODE_32_BIT) /* GOT32, TLS_IE, TLS_GOTIE, GOT32X */
        return type == 3 || type == 15 || type == 16 || type == 43;
    /* GOT32, GOTPCREL, TLSGD, GOTTPOFF, GOTPCRELX and its REX and APX forms */
    return type == 3 || type == 9 || type == 19 || type == 22 || (type >= 41 && type <= 44);
}

static ps_status read_reloc(psi_elf *elf, const psi_elf_symbols *symbols, psi_bytes entry,
                            bool has_addend, uint32_t target)
{
    const ps_code *code = psi_object_section(elf->object, target);
    uint64_t offset = psi_elf_word(elf, entry, 0);
    uint64_t info = psi_elf_word(elf, entry, elf->word);
    uint32_t type = (uint32_t)(elf->word == 8 ? info : info & 0xff);
    uint32_t index = (uint32_t)(info >> (elf->word == 8 ? 32 : 8));
    if (!type || !index)
        return PS_SUCCESS;
    if (index >= symbols->entries.size / psi_elf_symbol_size(elf))
        return PSI_FAIL(elf->err, PS_E_PARSE,
                        "damaged file: a relocation names symbol %u, which does not exist",
                        (unsigned)index);
    uint64_t addend = has_addend ? psi_signed_field(entry, 2 * elf->word, elf->word)
                                 : psi_signed_field(psi_code_bytes(code), offset, 4);
    symbol s = symbol_at(elf, symbols, index);
    uint32_t number = PSI_SYMBOL_EXTERNAL | index;
    if (refers_to_slot(elf, type)) {
        number = PSI_SYMBOL_SLOT | index;
    } else if (s.section) {
        number = psi_section_symbol(&elf->map, s.section);
        addend += s.value;
    }
    return psi_object_add_reloc(elf->object, target, offset, number, addend, elf->err);
}

static ps_status read_relocs(psi_elf *elf, const psi_elf_symbols *symbols)
{
    ps_status status = PS_SUCCESS;
    for (size_t i = 1; !status && i < elf->map.count; i++) {
        section s = section_at(elf, i);
        uint32_t target = psi_code_section(&elf->map, s.info);
        if ((s.type != SECTION_RELA && s.type != SECTION_REL) || target == PS_NO_INDEX)
            continue;
        psi_bytes table;
        size_t size = (size_t)elf->word * (s.type == SECTION_RELA ? 3 : 2);
        status = contents(elf, s, "a relocation table", &table);
        if (!status)
            status = psi_object_claim(elf->object, table.size, elf->err);
        for (size_t at = 0; !status && at + size <= table.size; at += size)
            status = read_reloc(elf, symbols, psi_tail(table, at), s.type == SECTION_RELA, target);
    }
    return status;
}

static ps_status read_code(psi_elf *elf, psi_bytes names, section *unwind)
{
    for (size_t i = 1; i < elf->map.count; i++) {
        section s = section_at(elf, i);
        const char *name = psi_string_at(names, s.name);
        if (name && !strcmp(name, ".eh_frame"))
            *unwind = s;
        if (!(s.flags & SECTION_EXECUTABLE) || s.type == SECTION_NO_BITS || !s.size)
            continue;
        psi_bytes code;
        ps_status status = contents(elf, s, "a section of code", &code);
        if (!status)
            status = psi_object_add_section(elf->object, name ? name : "",
                                            elf->relocatable ? 0 : s.address, code, elf->flags,
                                            elf->err);
        if (status)
            return status;
        elf->map.code_plus_1[i] = (uint32_t)elf->object->sections.count;
    }
    return PS_SUCCESS;
}

static ps_status read_sections(psi_elf *elf)
{
    uint32_t names_index = psi_u16(elf->file, 38 + 3 * elf->word);
    psi_bytes names;
    psi_elf_symbols symbols;
    section unwind = {0};
    ps_status status = string_table(
        elf, names_index == INDEX_WIDE ? section_at(elf, 0).link : names_index, &names);
    if (!status)
        status = read_code(elf, names, &unwind);
    if (!status)
        status = read_symbols(elf, SECTION_SYMBOLS, &symbols);
    if (status)
        return status;
    if (elf->relocatable)
        return read_relocs(elf, &symbols);

    psi_bytes frames;
    status = read_symbols(elf, SECTION_DYNAMIC_SYMBOLS, &symbols);
    if (!status)
        status = contents(elf, unwind, "an unwind table", &frames);
    if (status)
        return status;
    return psi_read_eh_frame(elf->object, elf->first_section, frames, unwind.address, elf->word,
                             elf->err);
}

static const char *machine_name(uint32_t machine)
{
    static const struct {
        uint16_t number;
        char name[14];
    } known[] = {{2, "SPARC"},     {8, "MIPS"},     {20, "PowerPC"}, {21, "PowerPC64"},
                 {22, "s390"},     {40, "Arm"},     {43, "SPARC"},   {50, "Itanium"},
                 {183, "AArch64"}, {243, "RISC-V"}, {247, "BPF"},    {258, "LoongArch"}};
    for (size_t i = 0; i < PSI_COUNT(known); i++)
        if (known[i].number == machine)
            return known[i].name;
    return NULL;
}

static ps_status read_header(psi_elf *elf)
{
    uint32_t width = psi_u8(elf->file, 4);
    uint32_t order = psi_u8(elf->file, 5);
    elf->word = width == 1 ? 4 : 8;
    psi_bytes header;
    ps_status status =
        psi_table(elf->file, 0, 40 + 3 * elf->word, 1, "an ELF header", &header, elf->err);
    if (status)
        return status;
    if (width < 1 || width > 2 || order < 1 || order > 2)
        return PSI_FAIL(elf->err, PS_E_PARSE, "damaged file: unknown ELF class or byte order");
    uint32_t machine =
        order == 1 ? psi_u16(header, 18) : (uint32_t)psi_big_endian_field(header, 18, 2);
    if (order != 1 || (machine != MACHINE_X86_64 && machine != MACHINE_386))
        return psi_other_architecture("ELF", machine_name(machine), machine, elf->err);
    elf->flags = machine == MACHINE_386 ? PS_CODE_32_BIT : 0;
    elf->relocatable = psi_u16(header, 16) == ELF_RELOCATABLE;

    uint64_t offset = psi_elf_word(elf, header, 24 + 2 * elf->word);
    uint64_t count = psi_u16(header, 36 + 3 * elf->word);
    if (!offset)
        return PS_SUCCESS;
    if (psi_u16(header, 34 + 3 * elf->word) != header_size(elf))
        return PSI_FAIL(elf->err, PS_E_PARSE, "damaged file: wrong size of ELF section header");
    if (!count) { /* too large for its field, so the first header holds it */
        elf->headers = psi_tail(elf->file, offset);
        count = PSI_MAX(section_at(elf, 0).size, 1);
    }
    return psi_table(elf->file, offset, count, header_size(elf), "a table of sections",
                     &elf->headers, elf->err);
}

ps_status psi_read_elf(ps_object *object, psi_bytes file, ps_error *err)
{
    psi_elf elf = {.object = object,
                   .err = err,
                   .file = file,
                   .first_section = (uint32_t)object->sections.count};
    ps_status status = read_header(&elf);
    if (status)
        return status;
    if (!elf.headers.size)
        return psi_elf_read_segments(&elf);
    status = psi_section_map_init(object, &elf.map, elf.headers.size / header_size(&elf), err);
    if (!status)
        status = read_sections(&elf);
    psi_section_map_free(object, &elf.map);
    return status;
}
