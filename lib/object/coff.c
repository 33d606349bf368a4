/* COFF objects and PE images (Microsoft's "PE Format"). */
#include <string.h>

#include "object/formats.h"

enum {
    MACHINE_386 = 0x14c,
    MACHINE_AMD64 = 0x8664,
    HEADER_SIZE = 20,
    BIG_HEADER_SIZE = 56,
    SECTION_SIZE = 40,
    RELOC_SIZE = 10,
    UNWIND_SIZE = 12,

    SECTION_CODE = 0x20000020, /* holds code, or may be executed */
    SECTION_MANY_RELOCS = 0x01000000,

    CLASS_EXTERNAL = 2,
    CLASS_STATIC = 3,
    CLASS_LABEL = 6,
    TYPE_FUNCTION = 0x20,

    PE32_PLUS = 0x20b,
    DIRECTORY_EXPORTS = 0,
    DIRECTORY_UNWIND = 3,
    UNWIND_CHAINED = 0x20
};

typedef struct coff {
    ps_object *object;
    ps_error *err;
    psi_bytes file, optional, sections, symbols, strings;
    psi_section_map map; /* numbered from 1, as symbols number them */
    uint64_t image_base;
    size_t symbol_size; /* 18, or 20 under /bigobj */
    uint32_t flags, first_section;
    bool is_image;
} coff;

static const char *machine_name(uint32_t machine)
{
    switch (machine) {
    case 0xaa64:
    case 0xa641:
    case 0xa64e:
        return "AArch64";
    case 0x1c0:
    case 0x1c2:
    case 0x1c4:
        return "Arm";
    case 0x200:
        return "Itanium";
    default:
        return NULL;
    }
}

static bool is_image(psi_bytes file)
{
    return psi_u16(file, 0) == 0x5a4d && memchr(file.data, 0, PSI_MIN(file.size, 64));
}

static bool is_big_object(psi_bytes file)
{
    return psi_u32(file, 0) == 0xffff0000 && psi_u16(file, 4) >= 2 &&
           psi_u32(file, 12) == 0xd1baa1c7;
}

bool psi_is_coff(psi_bytes file)
{
    /* An object has no magic number: only a machine, some sections and no optional header. */
    uint32_t machine = psi_u16(file, 0);
    bool known = machine == MACHINE_AMD64 || machine == MACHINE_386 || machine_name(machine);
    return is_image(file) || is_big_object(file) ||
           (known && file.size >= HEADER_SIZE && psi_u16(file, 2) && !psi_u16(file, 16));
}

static psi_bytes section_at(const coff *c, size_t number)
{
    return psi_tail(c->sections, (uint64_t)(number - 1) * SECTION_SIZE);
}

/* In an image, the file's copy is padded beyond the section's real size. */
static uint32_t stored_size(const coff *c, psi_bytes header)
{
    uint32_t real = psi_u32(header, 8);
    return c->is_image && real ? PSI_MIN(real, psi_u32(header, 16)) : psi_u32(header, 16);
}

static ps_status read_code(coff *c)
{
    for (size_t number = 1; number < c->map.count; number++) {
        psi_bytes header = section_at(c, number);
        psi_bytes code;
        if (!psi_u32(header, 20))
            continue;
        ps_status status = psi_table(c->file, psi_u32(header, 20), stored_size(c, header), 1,
                                     "a section", &code, c->err);
        if (status)
            return status;
        if (!(psi_u32(header, 36) & SECTION_CODE) || !code.size)
            continue;
        const char *name = psi_object_keep_name(c->object, header.data, 8);
        if (!name)
            return PSI_OUT_OF_MEMORY(c->err);
        uint64_t address = c->is_image ? c->image_base + psi_u32(header, 12) : 0;
        status = psi_object_add_section(c->object, name, address, code, c->flags, c->err);
        if (status)
            return status;
        c->map.code_plus_1[number] = (uint32_t)c->object->sections.count;
    }
    return PS_SUCCESS;
}

/* 0 if the symbol lies in no section. */
static uint32_t symbol_section(const coff *c, psi_bytes symbol)
{
    uint64_t number = psi_field(symbol, 12, (unsigned)c->symbol_size - 16);
    return number < c->map.count ? (uint32_t)number : 0;
}

static ps_status mark_symbol(coff *c, psi_bytes symbol)
{
    psi_mark mark = {.section = psi_code_section(&c->map, symbol_section(c, symbol))};
    bool function = psi_u16(symbol, c->symbol_size - 4) == TYPE_FUNCTION;
    uint32_t storage = psi_u8(symbol, c->symbol_size - 2);
    if (mark.section == PS_NO_INDEX ||
        (storage != CLASS_EXTERNAL && storage != CLASS_STATIC && storage != CLASS_LABEL))
        return PS_SUCCESS;
    if (psi_u32(symbol, 0)) {
        mark.name = psi_object_keep_name(c->object, symbol.data, 8);
        if (!mark.name)
            return PSI_OUT_OF_MEMORY(c->err);
    } else {
        mark.name = psi_string_at(c->strings, psi_u32(symbol, 4));
        if (!mark.name)
            return PSI_FAIL(c->err, PS_E_PARSE,
                            "damaged file: a symbol has a name outside the string table");
    }
    if (!function && mark.name[0] == '.') /* the section's own symbol */
        return PS_SUCCESS;
    mark.address = psi_object_section(c->object, mark.section)->address + psi_u32(symbol, 8);
    mark.kind = storage == CLASS_EXTERNAL ? PSI_MARK_GLOBAL
                : function                ? PSI_MARK_LOCAL
                                          : PSI_MARK_LABEL;
    return psi_object_add_mark(c->object, mark, c->err);
}

static ps_status read_symbols(coff *c)
{
    ps_status status = PS_SUCCESS;
    for (size_t at = 0; !status && at < c->symbols.size;) {
        psi_bytes symbol = psi_tail(c->symbols, at);
        status = mark_symbol(c, symbol);
        at += c->symbol_size * (1 + psi_u8(symbol, c->symbol_size - 1));
    }
    return status;
}

/* How far past the start of its field a relocation counts from. */
static uint32_t reloc_bias(const coff *c, uint32_t type)
{
    if (c->flags & PS_CODE_32_BIT)
        return type == 0x14 ? 4 : 0;
    return type >= 4 && type <= 9 ? type : 0; /* REL32, and REL32_1 to REL32_5 */
}

static ps_status read_reloc(coff *c, psi_bytes entry, uint32_t target)
{
    uint32_t offset = psi_u32(entry, 0);
    uint32_t index = psi_u32(entry, 4);
    if (index >= c->symbols.size / c->symbol_size)
        return PSI_FAIL(c->err, PS_E_PARSE,
                        "damaged file: a relocation names symbol %u, which does not exist",
                        (unsigned)index);
    psi_bytes symbol = psi_tail(c->symbols, index * c->symbol_size);
    psi_bytes code = psi_code_bytes(psi_object_section(c->object, target));
    uint64_t addend = psi_signed_field(code, offset, 4) - reloc_bias(c, psi_u16(entry, 8));
    uint32_t number = PSI_SYMBOL_EXTERNAL | index;
    if (symbol_section(c, symbol)) {
        number = psi_section_symbol(&c->map, symbol_section(c, symbol));
        addend += psi_u32(symbol, 8);
    }
    return psi_object_add_reloc(c->object, target, offset, number, addend, c->err);
}

static ps_status read_relocs(coff *c)
{
    ps_status status = PS_SUCCESS;
    for (size_t number = 1; !status && number < c->map.count; number++) {
        uint32_t target = psi_code_section(&c->map, number);
        if (target == PS_NO_INDEX)
            continue;
        psi_bytes header = section_at(c, number);
        uint32_t offset = psi_u32(header, 24);
        bool counted_in_first = psi_u32(header, 36) & SECTION_MANY_RELOCS;
        uint32_t count = counted_in_first ? psi_u32(c->file, offset) : psi_u16(header, 32);
        psi_bytes table;
        status =
            psi_table(c->file, offset, count, RELOC_SIZE, "a relocation table", &table, c->err);
        if (!status)
            status = psi_object_claim(c->object, table.size, c->err);
        for (size_t i = counted_in_first; !status && i < count; i++)
            status = read_reloc(c, psi_tail(table, i * RELOC_SIZE), target);
    }
    return status;
}

/* From an address relative to the image to the end of its section; empty if the file lacks it. */
static psi_bytes loaded(const coff *c, uint32_t relative)
{
    size_t low = 1;
    for (size_t high = c->map.count; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        if (psi_u32(section_at(c, middle), 12) <= relative)
            low = middle;
        else
            high = middle;
    }
    psi_bytes header = section_at(c, low);
    psi_bytes bytes;
    psi_slice(c->file, psi_u32(header, 20), stored_size(c, header), &bytes);
    return psi_tail(bytes, relative - psi_u32(header, 12));
}

static psi_bytes directory(const coff *c, unsigned index)
{
    unsigned first = psi_u16(c->optional, 0) == PE32_PLUS ? 112 : 96;
    psi_bytes bytes = loaded(c, psi_u32(c->optional, first + 8 * index));
    bytes.size = PSI_MIN(bytes.size, psi_u32(c->optional, first + 8 * index + 4));
    return bytes;
}

static ps_status mark_relative(coff *c, uint32_t relative, psi_mark mark)
{
    mark.address = c->image_base + relative;
    mark.section = psi_object_section_at(c->object, c->first_section, mark.address);
    return psi_object_add_mark(c->object, mark, c->err);
}

static ps_status read_exports(coff *c)
{
    psi_bytes exports = directory(c, DIRECTORY_EXPORTS);
    psi_bytes addresses = loaded(c, psi_u32(exports, 28));
    psi_bytes names = loaded(c, psi_u32(exports, 32));
    psi_bytes ordinals = loaded(c, psi_u32(exports, 36));
    uint32_t count = psi_u32(exports, 24);
    if (count > names.size / 4 || count > ordinals.size / 2)
        return PSI_FAIL(c->err, PS_E_PARSE, "damaged file: its exports lie outside it");
    ps_status status = PS_SUCCESS;
    for (size_t i = 0; !status && i < count; i++) {
        psi_bytes name = loaded(c, psi_u32(names, 4 * i));
        if (!name.size || !memchr(name.data, 0, PSI_MIN(name.size, 2 * PSI_NAME_LIMIT)))
            return PSI_FAIL(c->err, PS_E_PARSE, "damaged file: export %zu has no name", i);
        psi_mark mark = {.name = (const char *)name.data, .kind = PSI_MARK_GLOBAL};
        status = mark_relative(c, psi_u32(addresses, 4 * psi_u16(ordinals, 2 * i)), mark);
    }
    return status;
}

static ps_status read_unwind_table(coff *c)
{
    psi_bytes table = directory(c, DIRECTORY_UNWIND);
    ps_status status = PS_SUCCESS;
    for (size_t at = 0; !status && at + UNWIND_SIZE <= table.size;) {
        uint32_t start = psi_u32(table, at);
        uint32_t end;
        /* MSVC describes one function in several entries, chained to the first. */
        do {
            end = psi_u32(table, at + 4);
            at += UNWIND_SIZE;
        } while (at < table.size && psi_u32(table, at) == end &&
                 psi_u8(loaded(c, psi_u32(table, at + 8)), 0) & UNWIND_CHAINED);
        if (end > start)
            status =
                mark_relative(c, start, (psi_mark){.size = end - start, .kind = PSI_MARK_START});
    }
    return status;
}

static ps_status find_symbols(coff *c, uint64_t offset, uint64_t count)
{
    if (!offset)
        return PS_SUCCESS;
    uint64_t strings = offset + count * c->symbol_size;
    ps_status status =
        psi_table(c->file, offset, count, c->symbol_size, "a symbol table", &c->symbols, c->err);
    if (!status)
        status = psi_table(c->file, strings, PSI_MAX(psi_u32(c->file, strings), 4), 1,
                           "a string table", &c->strings, c->err);
    c->strings = psi_string_table(c->strings);
    return status;
}

static ps_status read_header(coff *c)
{
    bool big = is_big_object(c->file);
    uint64_t at = c->is_image ? (uint64_t)psi_u32(c->file, 0x3c) + 4 : 0;
    psi_bytes header;
    ps_status status = psi_table(c->file, at, big ? BIG_HEADER_SIZE : HEADER_SIZE, 1,
                                 "a COFF header", &header, c->err);
    if (status)
        return status;
    if (c->is_image && psi_u32(c->file, at - 4) != 0x4550)
        return PSI_FAIL(c->err, PS_E_PARSE, "a DOS program, or a cut or damaged PE file");
    uint32_t machine = psi_u16(header, big ? 6 : 0);
    if (machine != MACHINE_AMD64 && machine != MACHINE_386)
        return psi_other_architecture(c->is_image ? "PE" : "COFF", machine_name(machine), machine,
                                      c->err);
    c->flags = machine == MACHINE_386 ? PS_CODE_32_BIT : 0;
    c->symbol_size = big ? 20 : 18;
    at += header.size;
    status = psi_table(c->file, at, big ? 0 : psi_u16(header, 16), 1, "an optional header",
                       &c->optional, c->err);
    c->image_base =
        psi_u16(c->optional, 0) == PE32_PLUS ? psi_u64(c->optional, 24) : psi_u32(c->optional, 28);
    if (!status)
        status = psi_table(c->file, at + c->optional.size,
                           big ? psi_u32(header, 44) : psi_u16(header, 2), SECTION_SIZE,
                           "a table of sections", &c->sections, c->err);
    if (status)
        return status;
    return find_symbols(c, psi_u32(header, big ? 48 : 8), psi_u32(header, big ? 52 : 12));
}

ps_status psi_read_coff(ps_object *object, psi_bytes file, ps_error *err)
{
    coff c = {.object = object,
              .err = err,
              .file = file,
              .first_section = (uint32_t)object->sections.count,
              .is_image = is_image(file)};
    ps_status status = read_header(&c);
    if (!status)
        status = psi_section_map_init(object, &c.map, c.sections.size / SECTION_SIZE + 1, err);
    if (!status)
        status = read_code(&c);
    if (!status)
        status = read_symbols(&c);
    if (!status)
        status = c.is_image ? read_exports(&c) : read_relocs(&c);
    if (!status && c.is_image && !(c.flags & PS_CODE_32_BIT))
        status = read_unwind_table(&c);
    psi_section_map_free(object, &c.map);
    return status;
}
