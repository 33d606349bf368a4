#include "model/location.h"

#include <string.h>

#include "base/names.h"
#include "base/writer.h"

typedef struct register_file {
    uint8_t first, count; /* locations */
    char prefix[3];
} register_file;

static const register_file files[] = {
    [PS_CLASS_GPR] = {PSI_LOC_GPR, 16, "r"},  [PS_CLASS_VEC] = {PSI_LOC_VEC, 32, "mm"},
    [PS_CLASS_MASK] = {PSI_LOC_MASK, 8, "k"}, [PS_CLASS_MMX] = {PSI_LOC_MMX, 8, "mm"},
    [PS_CLASS_X87] = {PSI_LOC_X87, 8, "st"},  [PS_CLASS_FLAGS] = {PSI_LOC_CARRY, 3, ""}};

uint32_t psi_location_of(ps_reg reg)
{
    uint32_t cls = psi_class_of(reg);
    uint32_t number = reg - PS_REG(cls, 0);
    if (cls >= PSI_COUNT(files) || number >= files[cls].count)
        return PSI_LOC_NONE;
    return files[cls].first + number;
}

ps_reg psi_register_at(uint32_t location)
{
    for (uint32_t cls = 0; cls < PSI_COUNT(files); cls++)
        if (location - files[cls].first < files[cls].count)
            return PS_REG(cls, location - files[cls].first);
    return 0;
}

static size_t gpr_name(uint32_t number, uint32_t bits, char *out, size_t size)
{
    static const char words[][3] = {"ax", "cx", "dx", "bx", "sp", "bp", "si", "di"};
    if (number >= PSI_COUNT(words))
        return psi_format(out, size, "r%u%s", number,
                          bits == 8    ? "b"
                          : bits == 16 ? "w"
                          : bits == 32 ? "d"
                                       : "");
    if (bits == 8)
        return psi_format(out, size, "%.*sl", number < 4 ? 1 : 2, words[number]);
    return psi_format(out, size, "%s%s", bits == 16 ? "" : bits == 32 ? "e" : "r", words[number]);
}

size_t ps_reg_name(ps_reg reg, uint32_t bits, char *out, size_t out_size)
{
    static const char flag_names[][12] = {"carry", "flags", "x87 status"};
    uint32_t cls = psi_class_of(reg);
    uint32_t number = reg & (PS_VIRTUAL(0, 0) - 1);
    const char *mark = psi_is_virtual(reg) ? "%" : "";
    if (reg == PS_RIP)
        return psi_format(out, out_size, "rip");
    if (psi_is_virtual(reg) ? cls < PS_CLASS_GPR || cls > PS_CLASS_MASK
                            : psi_location_of(reg) == PSI_LOC_NONE)
        return psi_format(out, out_size, "%s", reg ? "?" : "");
    if (cls == PS_CLASS_FLAGS)
        return psi_format(out, out_size, "%s", flag_names[number]);
    if (cls == PS_CLASS_GPR && !*mark)
        return gpr_name(number, bits, out, out_size);
    const char *width = cls != PS_CLASS_VEC ? "" : bits == 512 ? "z" : bits == 256 ? "y" : "x";
    return psi_format(out, out_size, "%s%s%s%u", mark, width, files[cls].prefix, number);
}

ps_reg ps_reg_find(const char *name)
{
    if (!name)
        return 0;
    size_t length = strlen(name);
    for (uint32_t number = 0; number < 4; number++)
        if (psi_same_name(name, length, &"ahchdhbh"[2 * number], 2))
            return PS_GPR(number);
    for (uint32_t location = 0; location < PSI_LOC_VIRTUAL; location++) {
        ps_reg reg = psi_register_at(location);
        for (uint32_t bits = 8; reg && bits <= 512; bits *= 2) {
            char known[16];
            size_t known_length = ps_reg_name(reg, bits, known, sizeof known);
            if (psi_same_name(name, length, known, known_length))
                return reg;
        }
    }
    return psi_same_name(name, length, "rip", 3) ? PS_RIP : 0;
}
