/* The object API, on an ELF file that is built here field by field. */
#include <string.h>

#include <portsim/decode.h>
#include <portsim/object.h>

#include "support/suite.h"

enum {
    HEADERS = 64,
    SECTIONS = 5,
    CODE = HEADERS + 64 * SECTIONS,
    SYMBOLS = CODE + 64,
    RELOCS = SYMBOLS + 24 * 16,
    STRINGS = RELOCS + 24 * 3,
    SIZE = STRINGS + 256
};

static uint8_t image[SIZE];
static ps_object *object;

static void put(size_t at, uint64_t value, size_t width)
{
    for (size_t i = 0; i < width; i++)
        image[at + i] = (uint8_t)(value >> 8 * i);
}

static void put_section(size_t index, uint32_t type, size_t start, size_t end, uint32_t link)
{
    size_t at = HEADERS + 64 * index;
    put(at + 4, type, 4);
    put(at + 8, index == 1 ? 6 : 0, 8);
    put(at + 24, start, 8);
    put(at + 32, end - start, 8);
    put(at + 40, link, 4);
    put(at + 44, 1, 4);
}

static void put_symbols(void)
{
    static const struct {
        const char *name;
        uint8_t info, section, value, size;
    } symbols[] = {{"__sum", 0x12, 1, 0, 12},      {"sum", 0x12, 1, 0, 12},
                   {"again", 0x00, 1, 4, 0},       {"pick", 0x1a, 1, 16, 8},
                   {"sum.part.0", 0x02, 1, 24, 8}, {"sum.cold", 0x02, 1, 32, 8},
                   {"_ZN2ns1fEi", 0x12, 1, 40, 8}, {"_ZN2ns1fEd", 0x12, 1, 48, 8},
                   {"_Z1gIiEvT_", 0x12, 1, 56, 8}, {"outside", 0x10, 0, 0, 0}};
    size_t name = 1;
    for (size_t i = 0; i < sizeof symbols / sizeof *symbols; i++) {
        size_t at = SYMBOLS + 24 * (i + 1);
        put(at, name, 4);
        put(at + 4, symbols[i].info, 1);
        put(at + 6, symbols[i].section, 2);
        put(at + 8, symbols[i].value, 8);
        put(at + 16, symbols[i].size, 8);
        memcpy(image + STRINGS + name, symbols[i].name, strlen(symbols[i].name) + 1);
        name += strlen(symbols[i].name) + 1;
    }
}

static void put_reloc(size_t index, uint64_t offset, uint64_t symbol, uint32_t type)
{
    put(RELOCS + 24 * index, offset, 8);
    put(RELOCS + 24 * index + 8, symbol << 32 | type, 8);
    put(RELOCS + 24 * index + 16, (uint64_t)-4, 8);
}

static void set_up(void)
{
    memset(image, 0, sizeof image);
    memcpy(image, "\177ELF\2\1\1", 8);
    put(16, 1, 2);
    put(18, 62, 2);
    put(40, HEADERS, 8);
    put(58, 64, 2);
    put(60, SECTIONS, 2);
    put_section(1, 1, CODE, SYMBOLS, 0);
    put_section(2, 2, SYMBOLS, RELOCS, 4);
    put_section(3, 4, RELOCS, STRINGS, 2);
    put_section(4, 3, STRINGS, SIZE, 0);
    put_symbols();
    put_reloc(0, 18, 4, 2); /* out of order on purpose */
    put_reloc(1, 2, 10, 2);
    put_reloc(2, 8, 10, 9);
    ck_assert_int_eq(ps_object_open(NULL, image, SIZE, &object, NULL), PS_SUCCESS);
}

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

START_TEST(lists_functions_aliases_labels_and_gaps)
{
    static const ps_code expected[] = {
        {.name = "sum", .size = 12},
        {.name = "__sum", .size = 12, .flags = PS_CODE_ALIAS},
        {.name = "again", .address = 4, .size = 8, .flags = PS_CODE_LABEL},
        {.name = "", .address = 12, .size = 4, .flags = PS_CODE_GAP},
        {.name = "pick", .address = 16, .size = 8, .flags = PS_CODE_IFUNC}};
    for (uint32_t i = 0; i < sizeof expected / sizeof *expected; i++) {
        ps_code code = function_at(i);
        ck_assert_str_eq(code.name, expected[i].name);
        ck_assert_uint_eq(code.address, expected[i].address);
        ck_assert_uint_eq(code.size, expected[i].size);
        ck_assert_uint_eq(code.flags, expected[i].flags);
        ck_assert_ptr_eq(code.bytes, image + CODE + code.address);
    }
    ck_assert_uint_eq(ps_object_section_count(object), 1);
    ck_assert_uint_eq(ps_object_function_count(object), 10);
    ck_assert_int_eq(ps_object_function(object, 10, &(ps_code){0}, sizeof(ps_code)), PS_E_ARG);
}
END_TEST

START_TEST(gives_each_function_its_relocations)
{
    ps_code sum = function_at(0);
    ck_assert_uint_eq(sum.reloc_count, 2);
    ck_assert_uint_eq(sum.relocs[0].address, 2);
    ck_assert_int_eq(sum.relocs[0].addend, -4);
    ck_assert_uint_ne(sum.relocs[0].symbol, sum.relocs[1].symbol); /* a global, and its GOT slot */
    ps_code pick = function_at(4);
    ck_assert_uint_eq(pick.reloc_count, 1);
    ck_assert_uint_eq(pick.relocs->symbol, pick.section + 1);
    ck_assert_int_eq(pick.relocs->addend, 16 - 4);
}
END_TEST

static const char *demangle(void *user, const char *name)
{
    (void)user;
    if (!strcmp(name, "_Z1gIiEvT_"))
        return "void g<int>(int)";
    if (!strcmp(name, "_ZN2ns1fEi"))
        return "ns::f(int)";
    return strcmp(name, "_ZN2ns1fEd") ? NULL : "ns::f(double)";
}

static const struct {
    const char *name;
    uint32_t count, first_address;
} searches[] = {
    {"sum", 2, 0},         {"__sum", 1, 0},   {"sum.cold", 1, 32},      {"again", 1, 4},
    {"ns::f", 2, 40},      {"f", 2, 40},      {"ns::f(double)", 1, 48}, {"f( int )", 1, 40},
    {"_ZN2ns1fEd", 1, 48}, {"g", 1, 56},      {"g<int>", 1, 56},        {"ns", 0, 0},
    {"su", 0, 0},          {"outside", 0, 0}, {"ns::f(char)", 0, 0}};

START_TEST(finds_functions_by_name)
{
    ps_find_opts opts = {.size = sizeof opts, .demangle = demangle};
    uint32_t index;
    uint32_t count;
    ps_status status = ps_object_find(object, searches[_i].name, &opts, &index, 1, &count, NULL);
    ck_assert_msg(count == searches[_i].count, "%s: %u", searches[_i].name, (unsigned)count);
    ck_assert_int_eq(status, count ? PS_SUCCESS : PS_E_NOT_FOUND);
    if (count)
        ck_assert_uint_eq(function_at(index).address, searches[_i].first_address);
}
END_TEST

START_TEST(suggests_near_names)
{
    ps_error err;
    uint32_t count;
    ck_assert_int_eq(ps_object_find(object, "Pikc", NULL, NULL, 0, &count, &err), PS_E_NOT_FOUND);
    ck_assert_str_eq(err.message, "no function 'Pikc'; did you mean pick?");
}
END_TEST

static void assert_refused(ps_status status, const char *words)
{
    ps_object *refused = object;
    ps_error err;
    ck_assert_int_eq(ps_object_open(NULL, image, SIZE, &refused, &err), status);
    ck_assert_ptr_null(refused);
    ck_assert_msg(strstr(err.message, words), "%s", err.message);
}

START_TEST(refuses_a_billion_sections)
{
    put(60, 0, 2);
    put(HEADERS + 32, 1000000000, 8);
    assert_refused(PS_E_PARSE, "sections (1000000000 entries)");
}
END_TEST

START_TEST(refuses_other_architectures)
{
    put(18, 183, 2);
    assert_refused(PS_E_UNSUPPORTED, "AArch64");
    put(5, 2, 1);
    put(18, 21 << 8, 2);
    assert_refused(PS_E_UNSUPPORTED, "PowerPC64");
    put(0, 0, 4);
    assert_refused(PS_E_UNSUPPORTED, "not an ELF");
}
END_TEST

START_TEST(refuses_damaged_tables)
{
    put_reloc(0, 0, 99, 2);
    assert_refused(PS_E_PARSE, "symbol 99");
    put(SYMBOLS + 24, 9999, 4);
    assert_refused(PS_E_PARSE, "outside the string table");
    put(HEADERS + 64 + 24, UINT64_MAX, 8);
    assert_refused(PS_E_PARSE, "cut or damaged");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("elf");
    TCase *cases = tcase_create("elf");
    tcase_add_checked_fixture(cases, set_up, tear_down);
    tcase_add_test(cases, lists_functions_aliases_labels_and_gaps);
    tcase_add_test(cases, gives_each_function_its_relocations);
    tcase_add_loop_test(cases, finds_functions_by_name, 0, sizeof searches / sizeof *searches);
    tcase_add_test(cases, suggests_near_names);
    tcase_add_test(cases, refuses_a_billion_sections);
    tcase_add_test(cases, refuses_other_architectures);
    tcase_add_test(cases, refuses_damaged_tables);
    suite_add_tcase(suite, cases);
    return suite;
}
