/* The outermost scope of a program. A failure in it prints its message and ends the program. */
#pragma once

#include "base/scope.h"

struct scope *program_open(const char *name);
void program_close(struct scope *scope);

/* Ends the program if an argument of a public call is NULL. It needs no scope, which may be what is missing. */
#define NEED(argument) ((argument) ? (void)0 : program_refuse_null(__func__, #argument))
_Noreturn void program_refuse_null(const char *call, const char *argument);
