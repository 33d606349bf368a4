#include "object/formats.h"

#include <string.h>

uint32_t ps_object_format(const void *image, size_t n)
{
    psi_bytes file = {image, image ? n : 0};
    if (psi_is_elf(file))
        return PS_OBJECT_ELF;
    if (psi_is_macho(file))
        return PS_OBJECT_MACHO;
    if (psi_is_archive(file))
        return PS_OBJECT_ARCHIVE;
    return psi_is_coff(file) ? PS_OBJECT_COFF : PS_OBJECT_NONE;
}

ps_status psi_read_member(ps_object *object, psi_bytes file, ps_error *err)
{
    switch (ps_object_format(file.data, file.size)) {
    case PS_OBJECT_ELF:
        return psi_read_elf(object, file, err);
    case PS_OBJECT_COFF:
        return psi_read_coff(object, file, err);
    case PS_OBJECT_MACHO:
        return psi_read_macho(object, file, err);
    default:
        return PS_E_NOT_FOUND;
    }
}

static ps_status read_file(ps_object *object, psi_bytes file, ps_error *err)
{
    ps_status status = psi_select_macho_slice(&file, err);
    if (status)
        return status;
    if (psi_is_archive(file))
        return psi_read_archive(object, file, err);
    status = psi_read_member(object, file, err);
    if (status == PS_E_NOT_FOUND)
        return PSI_FAIL(err, PS_E_UNSUPPORTED,
                        "not an ELF, COFF, PE or Mach-O file, or an archive");
    return status;
}

ps_status ps_object_open(const ps_allocator *allocator, const void *image, size_t n,
                         ps_object **out, ps_error *err)
{
    if (out)
        *out = NULL;
    if (!out || (!image && n))
        return PSI_FAIL(err, PS_E_ARG, "ps_object_open needs an image and a place for the object");
    ps_object *object = NULL;
    ps_status status = psi_object_new(allocator, n, &object, err);
    if (!status)
        status = read_file(object, (psi_bytes){image, n}, err);
    if (!status)
        status = psi_object_finish(object, err);
    if (status)
        ps_object_free(object);
    else
        *out = object;
    return status;
}

ps_status psi_table(psi_bytes file, uint64_t offset, uint64_t count, uint64_t entry_size,
                    const char *what, psi_bytes *out, ps_error *err)
{
    *out = (psi_bytes){0};
    if (!count)
        return PS_SUCCESS;
    if (count > file.size / entry_size || !psi_slice(file, offset, count * entry_size, out)) {
        psi_set_error(err, PS_E_PARSE,
                      "cut or damaged file: it ends at byte %zu, but claims %s (%llu %s) at byte "
                      "%llu",
                      file.size, what, (unsigned long long)count,
                      entry_size > 1 ? "entries" : "bytes", (unsigned long long)offset);
        if (err)
            err->offset = offset;
        return PS_E_PARSE;
    }
    if (entry_size > 1 && count > PS_OBJECT_LIMIT)
        return PSI_FAIL(err, PS_E_LIMIT, "%s has more than %u entries", what, PS_OBJECT_LIMIT);
    return PS_SUCCESS;
}

ps_status psi_other_architecture(const char *format, const char *name, uint32_t number,
                                 ps_error *err)
{
    if (name)
        return PSI_FAIL(err, PS_E_UNSUPPORTED,
                        "this %s file is for the %s architecture, not x86-64", format, name);
    return PSI_FAIL(err, PS_E_UNSUPPORTED,
                    "this %s file is for another architecture (machine 0x%x), not x86-64", format,
                    (unsigned)number);
}

uint64_t psi_read_leb128(psi_bytes bytes, uint64_t *offset)
{
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        uint64_t byte = psi_u8(bytes, (*offset)++);
        value |= (byte & 0x7f) << shift;
        if (byte < 0x80)
            break;
    }
    return value;
}

ps_status psi_section_map_init(ps_object *object, psi_section_map *map, size_t count, ps_error *err)
{
    *map = (psi_section_map){0};
    if (!count)
        return PS_SUCCESS;
    map->code_plus_1 = psi_alloc(&object->allocator, count * sizeof(uint32_t));
    if (!map->code_plus_1)
        return PSI_OUT_OF_MEMORY(err);
    memset(map->code_plus_1, 0, count * sizeof(uint32_t));
    map->count = count;
    return PS_SUCCESS;
}

void psi_section_map_free(ps_object *object, psi_section_map *map)
{
    psi_release(&object->allocator, map->code_plus_1, map->count * sizeof(uint32_t));
}
