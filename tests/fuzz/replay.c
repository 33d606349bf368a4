/* Stands in for libFuzzer, with any compiler: runs a target once on each file that is named. */
#include "fuzz.h"

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        fprintf(stderr, "%s\n", argv[i]);
        FILE *file = fopen(argv[i], "rb");
        REQUIRE(file && fseek(file, 0, SEEK_END) == 0);
        long size = ftell(file);
        REQUIRE(size >= 0 && fseek(file, 0, SEEK_SET) == 0);
        uint8_t *data = exact_memory((size_t)size);
        REQUIRE(fread(data, 1, (size_t)size, file) == (size_t)size);
        fclose(file);
        LLVMFuzzerTestOneInput(data, (size_t)size);
        free(data);
    }
    return argc > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
