// Why the runtime ended the program. runner/process.ts has the same values.
enum status { STATUS_NONE, STATUS_OUT_OF_MEMORY, STATUS_ABORTED, STATUS_THROWN, STATUS_LONG_OVERFLOW };

_Noreturn void __trap_with_status(enum status status);
