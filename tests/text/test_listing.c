#include <string.h>

#include <portsim/decode.h>
#include <portsim/text.h>

#include "support/suite.h"

static ps_object *object;

static void tear_down(void)
{
    ps_object_free(object);
}

static ps_code function_at(uint32_t index)
{
    ps_code code;
    ck_assert_int_eq(ps_object_function(object, index, &code, sizeof code), PS_SUCCESS);
    return code;
}

static void parse(const char *text)
{
    ps_error err = {0};
    ck_assert_msg(!ps_listing_parse(NULL, text, strlen(text), &object, &err), "%s", err.message);
}

static const char *const dialects[] = {
    /* objdump -S, with a continuation line */
    "a.out:     file format elf64-x86-64\n\nDisassembly of section .text:\n\n"
    "0000000000001130 <f>:\nadd: x += 1;\n"
    "    1130:\t48 b8 01 02 03 04 05 \tmovabs $0x807060504030201,%rax\n"
    "    1137:\t06 07 08 \n    113a:\tc3                   \tret\n",
    /* llvm-objdump */
    "0000000000001130 <f>:\n    1130: 48 b8 01 02 03 04 05 06 07 08\tmovabsq\t$1, %rax\n"
    "    113a: c3                           \tretq\n",
    /* gdb's disassemble /r */
    "(gdb) disas /r f\nDump of assembler code for function f:\n"
    "   0x0000000000001130 <+0>:\t48 b8 01 02 03 04 05 06 07 08\tmovabs $0x1,%rax\n"
    "=> 0x000000000000113a <+10>:\tc3\tret\nEnd of assembler dump.\n",
    /* gdb's x/11xb */
    "0x1130 <f>:\t0x48\t0xb8\t0x01\t0x02\t0x03\t0x04\t0x05\t0x06\n0x1138 <f+8>:\t0x07\t0x08\t0xc3",
    /* objdump --prefix-addresses --show-raw-insn */
    "0000000000001130 <f> 48 b8 01 02 03 04 05 06 07 08 \tmovabs $1,%rax\n"
    "000000000000113a <f+0xa> c3 \tret\n",
    /* pasted through a web page, from --visualize-jumps */
    "My loop\n1130 <f>:\n1130: /-> 48 b8 01 02 03 04 05 movabs $1,%rax\n1137: | 06 07 08\n"
    "113a: \\-- c3 ret\n",
};

START_TEST(reads_each_dialect)
{
    parse(dialects[_i]);
    ck_assert_uint_eq(ps_object_function_count(object), 1);
    ps_code f = function_at(0);
    ck_assert_str_eq(f.name, "f");
    ck_assert_uint_eq(f.address, 0x1130);
    ck_assert_uint_eq(f.size, 11);
    ck_assert_mem_eq(f.bytes, "\x48\xb8\1\2\3\4\5\6\7\10\xc3", 11);
}
END_TEST

START_TEST(finds_functions_without_headings)
{
    parse("0000 <f> 90 \tnop\n0001 <f+0x1> c3 \tret\n0002 <g> 90 \tnop\n0003 <g+0x1> c3 \tret\n");
    ck_assert_uint_eq(ps_object_function_count(object), 2);
    ck_assert_uint_eq(function_at(0).size, 2);
    ck_assert_str_eq(function_at(1).name, "g");
    ck_assert_uint_eq(function_at(1).address, 2);
}
END_TEST

START_TEST(reads_relocations)
{
    parse("0: 8b 05 00 00 00 00  mov 0x0(%rip),%eax\n\t\t2: R_X86_64_PC32\tg-0x4\n"
          "6: 89 05 00 00 00 00  mov %eax,0x0(%rip)  # c <f+0xc>\t8: R_X86_64_PC32\tg+0x10\n"
          "c: 89 05 08 00 00 00  mov %eax,0x8(%rip)\n\t\te: IMAGE_REL_AMD64_REL32\th\n");
    ps_code code = function_at(0);
    ck_assert_uint_eq(code.reloc_count, 3);
    ck_assert_uint_eq(code.relocs[1].address, 8);
    ck_assert_uint_eq(code.relocs[0].symbol, code.relocs[1].symbol);
    ck_assert_uint_ne(code.relocs[0].symbol, code.relocs[2].symbol);
    ck_assert_int_eq(code.relocs[0].addend, -4);
    ck_assert_int_eq(code.relocs[1].addend, 16);
    ck_assert_int_eq(code.relocs[2].addend, 4);
}
END_TEST

START_TEST(tells_labels_from_functions)
{
    parse("0 <f>:\n0: 31 c0  xor %eax,%eax\n2: 90  nop\n3 <again>:\n3: c3  ret\n\t...\n"
          "10 <g<int>(int)>:\n10: c3  ret\n");
    ck_assert_uint_eq(function_at(0).size, 16);
    ck_assert_uint_eq(function_at(1).flags, PS_CODE_LABEL);
    ck_assert_str_eq(function_at(2).name, "g<int>(int)");
    ck_assert_uint_eq(function_at(2).bytes[0], 0xc3);
}
END_TEST

static const struct {
    const char *text, *words;
    ps_status status;
    uint32_t line;
} faults[] = {
    {"1: add %rax, %rbx\n jnz 1b\n", "not a disassembler's", PS_E_NOT_FOUND, 0},
    {"48 01 c3\n", "not a disassembler's", PS_E_NOT_FOUND, 0},
    {"\n0 <f>:\n0:\tadd %rax,%rbx\n", "--no-show-raw-insn", PS_E_PARSE, 2},
    {"0: 90  nop\n5: c3  ret\n", "missing", PS_E_PARSE, 2},
    {"0: 90  nop\n1: ret\n", "no bytes", PS_E_PARSE, 2},
    {"a.o: file format elf64-littleaarch64\n", "aarch64", PS_E_UNSUPPORTED, 1},
};

START_TEST(says_what_is_wrong)
{
    ps_error err;
    ck_assert_int_eq(
        ps_listing_parse(NULL, faults[_i].text, strlen(faults[_i].text), &object, &err),
        faults[_i].status);
    ck_assert_uint_eq(err.line, faults[_i].line);
    ck_assert_msg(strstr(err.message, faults[_i].words), "%s", err.message);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("listing");
    TCase *cases = tcase_create("listing");
    tcase_add_checked_fixture(cases, NULL, tear_down);
    tcase_add_loop_test(cases, reads_each_dialect, 0, sizeof dialects / sizeof *dialects);
    tcase_add_test(cases, finds_functions_without_headings);
    tcase_add_test(cases, reads_relocations);
    tcase_add_test(cases, tells_labels_from_functions);
    tcase_add_loop_test(cases, says_what_is_wrong, 0, sizeof faults / sizeof *faults);
    suite_add_tcase(suite, cases);
    return suite;
}
