#include "decode/corrections.h"

#include <string.h>

#include <portsim/form.h>

#include "base/writer.h"

enum {
    NP = 0,
    P66 = PSI_PREFIX_66,
    PF3 = PSI_PREFIX_F3,
    PF2 = PSI_PREFIX_F2
};

static void set_mnemonic(psi_disassembly *text, const char *mnemonic)
{
    memmove(text->mnemonic, mnemonic, strlen(mnemonic) + 1);
}

static const char *old_mnemonic(uint32_t opcode)
{
    static const struct {
        uint8_t opcode;
        char mnemonic[7];
    } old[] = {{0x27, "daa"},   {0x2f, "das"},  {0x37, "aaa"},  {0x3f, "aas"},
               {0x60, "pusha"}, {0x61, "popa"}, {0x63, "arpl"}, {0x62, "bound"},
               {0x9a, "lcall"}, {0xc4, "les"},  {0xc5, "lds"},  {0xce, "into"},
               {0xd4, "aam"},   {0xd5, "aad"},  {0xd6, "salc"}, {0xea, "ljmp"}};
    for (size_t i = 0; i < PSI_COUNT(old); i++)
        if (old[i].opcode == opcode)
            return old[i].mnemonic;
    return opcode & 1 ? "pop" : "push";
}

static void spell_old(const psi_shape *shape, psi_disassembly *out)
{
    set_mnemonic(out, old_mnemonic(shape->opcode));
    if (shape->opcode < 0x20)
        psi_format(out->operands, sizeof out->operands, "%cs", "ecsd"[shape->opcode >> 3]);
}

static uint32_t operand_bits(const psi_shape *shape)
{
    return shape->rex & PSI_REX_W ? 64 : shape->prefixes & P66 ? 16 : 32;
}

/* The operand that ModRM.rm names in a specimen. */
static void spell_rm(const psi_shape *shape, uint32_t bits, psi_disassembly *out)
{
    if (psi_shape_has_address(shape))
        psi_format(out->operands, sizeof out->operands, "%s ptr [rdx]",
                   bits == 8    ? "byte"
                   : bits == 16 ? "word"
                   : bits == 32 ? "dword"
                                : "qword");
    else
        ps_reg_name(PS_GPR((shape->modrm & 7) | (shape->rex & PSI_REX_B) << 3), bits, out->operands,
                    sizeof out->operands);
}

/* Newer instructions that reuse an older one's opcode with a prefix. Capstone overlooks the
 * prefix, version 4 more often than 5, and gives the older name. */
static bool spell_reused_opcode(const psi_shape *shape, psi_disassembly *out)
{
    enum {
        EXACT,    /* the whole ModRM byte, and no operand */
        REGISTER, /* ModRM.reg, with a register */
        MEMORY,
        BY_W = 0, /* as `bits`: 32 or 64 */
    };
    static const struct {
        uint8_t prefix, opcode, modrm, match, bits;
        char mnemonic[12], wide_mnemonic[8];
    } rows[] = {
        {P66, 0xae, 0xf0, REGISTER, 32, "tpause", ""},
        {PF2, 0xae, 0xf0, REGISTER, 32, "umwait", ""},
        {PF3, 0xae, 0xf0, REGISTER, 64, "umonitor", ""},
        {PF3, 0xae, 0xe8, REGISTER, BY_W, "incsspd", "incsspq"},
        {PF3, 0xae, 0xe0, REGISTER, BY_W, "ptwrite", ""},
        {PF3, 0xae, 0x20, MEMORY, BY_W, "ptwrite", ""},
        {PF3, 0xae, 0x30, MEMORY, 64, "clrssbsy", ""},
        {PF3, 0xc7, 0xf8, REGISTER, 64, "rdpid", ""},
        {PF3, 0xc7, 0xf0, REGISTER, 64, "senduipi", ""},
        {PF3, 0x1e, 0xc8, REGISTER, BY_W, "rdsspd", "rdsspq"},
        {PF3, 0x1e, 0xfa, EXACT, 0, "endbr64", ""},
        {PF3, 0x1e, 0xfb, EXACT, 0, "endbr32", ""},
        {NP, 0x1c, 0x00, MEMORY, 8, "cldemote", ""},
        {P66, 0xae, 0x30, MEMORY, 8, "clwb", ""},
        {P66, 0xae, 0x38, MEMORY, 8, "clflushopt", ""},
        {PF3, 0x01, 0xee, EXACT, 0, "clui", ""},
        {PF3, 0x01, 0xef, EXACT, 0, "stui", ""},
        {PF3, 0x01, 0xfa, EXACT, 0, "mcommit", ""},
        {NP, 0x01, 0xe8, EXACT, 0, "serialize", ""},
        {NP, 0x01, 0xfd, EXACT, 0, "rdpru", ""},
        {PF3, 0x09, 0x00, EXACT, 0, "wbnoinvd", ""},
    };
    uint32_t prefix = shape->prefixes & (P66 | PF3 | PF2);
    uint32_t group = shape->modrm & (psi_shape_has_address(shape) ? 0x38 : 0xf8);
    bool wide = shape->rex & PSI_REX_W;
    for (size_t i = 0; i < PSI_COUNT(rows); i++) {
        if (rows[i].opcode != shape->opcode || rows[i].prefix != prefix ||
            rows[i].modrm != (rows[i].match == EXACT ? shape->modrm : group))
            continue;
        set_mnemonic(out,
                     wide && *rows[i].wide_mnemonic ? rows[i].wide_mnemonic : rows[i].mnemonic);
        if (rows[i].match != EXACT)
            spell_rm(shape, rows[i].bits ? rows[i].bits : wide ? 64 : 32, out);
        return true;
    }
    return false;
}

/* Opcodes 0f 18 to 0f 1f do nothing unless an extension gives them a meaning. That includes the
 * bound checks, on every system today. */
static bool spell_hint(const psi_shape *shape, psi_disassembly *out)
{
    bool prefetches = shape->opcode == 0x18 && psi_shape_has_address(shape) && shape->modrm < 0x20;
    if ((shape->opcode & 0xf8) != 0x18 || prefetches)
        return false;
    set_mnemonic(out, "nop");
    spell_rm(shape, operand_bits(shape), out);
    return true;
}

/* Opcode 90 is an exchange with rax, but for rax itself. The versions order its operands
 * differently. */
static void spell_exchange(const psi_shape *shape, psi_disassembly *out)
{
    uint32_t number = (shape->opcode & 7) | (shape->rex & PSI_REX_B) << 3;
    if (!number || (shape->prefixes & PF3)) {
        set_mnemonic(out, shape->prefixes & PF3 ? "pause" : "nop");
        return;
    }
    char names[2][8];
    ps_reg_name(PS_GPR(number), operand_bits(shape), names[0], sizeof names[0]);
    ps_reg_name(PS_GPR(0), operand_bits(shape), names[1], sizeof names[1]);
    set_mnemonic(out, "xchg");
    psi_format(out->operands, sizeof out->operands, "%s, %s", names[0], names[1]);
}

static bool spell_primary(const psi_shape *shape, psi_disassembly *out)
{
    uint32_t reg = (shape->modrm >> 3) & 7;
    if ((shape->opcode & 0xf8) == 0x90) {
        spell_exchange(shape, out);
    } else if (shape->opcode == 0x63 && !(shape->rex & PSI_REX_W)) { /* Capstone says rcx */
        set_mnemonic(out, "movsxd");
        psi_format(out->operands, sizeof out->operands, "ecx, %s",
                   psi_shape_has_address(shape) ? "dword ptr [rdx]" : "edx");
    } else if (shape->opcode == 0xff && (reg == 3 || reg == 5) && psi_shape_has_address(shape)) {
        set_mnemonic(out, reg == 3 ? "lcall" : "ljmp"); /* not to be taken for near ones */
    } else {
        return false;
    }
    return true;
}

/* Returns true if Capstone need not be asked. */
static bool spell_ourselves(const psi_shape *shape, psi_disassembly *out)
{
    if (shape->traits & PSI_SHAPE_OLD) {
        spell_old(shape, out);
        return true;
    }
    if (shape->space == PSI_MAP_PRIMARY)
        return spell_primary(shape, out);
    return shape->space == PSI_MAP_0F &&
           (spell_reused_opcode(shape, out) || spell_hint(shape, out));
}

static void respell(psi_disassembly *text)
{
    static const char spellings[][2][12] = {
        {"movabs", "mov"},      {"sal", "shl"},  {"wait", "fwait"},     {"fcompi", "fcomip"},
        {"fucompi", "fucomip"}, {"ud2b", "ud1"}, {"sysretq", "sysret"}, {"sysexitq", "sysexit"}};
    const char *blank = strrchr(text->mnemonic, ' ');
    if (blank)
        set_mnemonic(text, blank + 1);
    for (size_t i = 0; i < PSI_COUNT(spellings); i++)
        if (text->mnemonic[0] == spellings[i][0][0] && !strcmp(text->mnemonic, spellings[i][0]))
            set_mnemonic(text, spellings[i][1]);
}

/* Capstone puts a comparison's predicate in the mnemonic; forms keep it as an immediate. */
static void fold_predicate(const psi_shape *shape, psi_disassembly *text)
{
    bool legacy = psi_shape_escape(shape) == PSI_ESCAPE_LEGACY;
    uint32_t opcode = shape->opcode;
    if (psi_shape_map(shape) == PSI_MAP_0F && opcode == 0xc2) {
        const char *type = shape->prefixes & PF2   ? "sd"
                           : shape->prefixes & PF3 ? "ss"
                           : shape->prefixes & P66 ? "pd"
                                                   : "ps";
        psi_format(text->mnemonic, sizeof text->mnemonic, "%scmp%s", legacy ? "" : "v", type);
    } else if (shape->space == PSI_SPACE(PSI_ESCAPE_EVEX, PSI_MAP_0F3A) &&
               (opcode & 0xde) == 0x1e) {
        psi_format(text->mnemonic, sizeof text->mnemonic, "vpcmp%s%c", opcode & 1 ? "" : "u",
                   (opcode & 0x20 ? "bw" : "dq")[(shape->rex & PSI_REX_W) != 0]);
    } else if (psi_shape_map(shape) == PSI_MAP_0F3A && opcode == 0x44) {
        set_mnemonic(text, legacy ? "pclmulqdq" : "vpclmulqdq");
    }
}

/* The versions differ in when they show st(0), so the opcode decides. */
static void spell_x87_registers(const psi_shape *shape, psi_disassembly *text)
{
    uint32_t opcode = shape->opcode;
    uint32_t operation = (shape->modrm >> 3) & 7;
    if (!strchr(text->operands, '('))
        return;
    bool arithmetic = !(opcode & 1) && operation != 2 && operation != 3;
    bool into_top = opcode == 0xda || opcode == 0xdb || (opcode == 0xd8 && arithmetic) ||
                    (opcode == 0xdf && operation > 4);
    psi_format(text->operands, sizeof text->operands, "%sst(%u)%s", into_top ? "st(0), " : "",
               shape->modrm & 7U, arithmetic && !into_top ? ", st(0)" : "");
}

static void correct(const psi_shape *shape, psi_disassembly *text)
{
    uint32_t opcode = shape->opcode;
    respell(text);
    fold_predicate(shape, text);
    if (psi_shape_is_string(shape))
        text->operands[0] = '\0';
    else if (shape->space == PSI_MAP_PRIMARY && (opcode & 0xf8) == 0xd8)
        spell_x87_registers(shape, text);
    else if (psi_shape_map(shape) == PSI_MAP_0F && (opcode & 0xef) == 0x6e &&
             (shape->rex & PSI_REX_W) && !(shape->prefixes & PF3))
        set_mnemonic(text, psi_shape_escape(shape) == PSI_ESCAPE_LEGACY ? "movq" : "vmovq");
}

/* Clears a W or a length that the instruction ignores, but that misleads Capstone 4. */
static psi_shape without_idle_bits(psi_shape shape)
{
    uint32_t opcode = shape.opcode;
    bool evex_0f = shape.space == PSI_SPACE(PSI_ESCAPE_EVEX, PSI_MAP_0F);
    bool evex_38 = shape.space == PSI_SPACE(PSI_ESCAPE_EVEX, PSI_MAP_0F38);
    bool movq = shape.space == PSI_MAP_0F && opcode == 0x7e && (shape.prefixes & PF3);
    bool bytes_or_words = evex_0f && ((opcode & 0xee) == 0x64 || opcode == 0xd5);
    bool scalar =
        (evex_38 && (opcode & 0xfd) == 0x4d) ||
        (evex_0f && (shape.prefixes & (PF3 | PF2)) && (opcode & 0xfc) == 0x78 && opcode != 0x7a);
    if (movq || bytes_or_words)
        shape.rex &= ~PSI_REX_W;
    if (scalar && !(shape.vector & PSI_VECTOR_BROADCAST))
        shape.vector &= ~PSI_VECTOR_LENGTH;
    return shape;
}

ps_status psi_disassemble_shape(psi_disassembler *disassembler, const psi_shape *shape,
                                psi_disassembly *out, ps_error *err)
{
    out->operands[0] = '\0';
    if (spell_ourselves(shape, out))
        return PS_SUCCESS;
    uint8_t specimen[PSI_WINDOW];
    psi_shape plain = without_idle_bits(*shape);
    uint32_t length = psi_shape_specimen(&plain, specimen);
    ps_status status = psi_disassemble(disassembler, specimen, sizeof specimen, out, err);
    /* Capstone 4 takes a byte too many after EVEX rounding. */
    bool rounds = (shape->vector & PSI_VECTOR_BROADCAST) && !psi_shape_has_address(shape);
    /* It also overlooks XOP.W, which swaps two sources. */
    bool swaps = psi_capstone_version() < 5 && psi_shape_escape(shape) == PSI_ESCAPE_XOP &&
                 (shape->rex & PSI_REX_W) && out->mnemonic[0] == 'v';
    if (!swaps && (out->length == length || (rounds && out->length == length + 1)))
        correct(shape, out);
    else
        out->mnemonic[0] = '\0';
    return status;
}
