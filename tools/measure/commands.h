/* What the command does with its input. Each prints its answer and returns the exit status. */
#ifndef MEASURE_COMMANDS_H
#define MEASURE_COMMANDS_H

#include "session.h"

int compare_block(const session *run, const uint8_t *code, size_t size);
int compare_batch(const session *run);
int correct_instruction(const session *run, const uint8_t *code, size_t size);

#endif
