#include "base/words.h"

#include "base/names.h"

int psi_word_length(const char *words)
{
    int length = 0;
    while (words[length] && words[length] != ' ')
        length++;
    return length;
}

const char *psi_next_word(const char *words)
{
    words += psi_word_length(words);
    return *words ? words + 1 : words;
}

uint32_t psi_word_index(const char *words, const char *name, size_t length)
{
    for (uint32_t i = 0; *words; i++, words = psi_next_word(words))
        if (psi_same_name(words, (size_t)psi_word_length(words), name, length))
            return i;
    return PS_NO_INDEX;
}

const char *psi_nearest_word(const char *words, const char *name, size_t length)
{
    const char *nearest = words;
    uint32_t least = UINT32_MAX;
    for (; *words; words = psi_next_word(words)) {
        uint32_t distance = psi_name_distance(words, (size_t)psi_word_length(words), name, length);
        if (distance < least) {
            least = distance;
            nearest = words;
        }
    }
    return nearest;
}
