/* Stands for windows.h and conio.h, as far as a console game uses them. Windows has its own types,
   but there too these calls must do nothing: a beep for each hand would take an hour. */
#ifdef _WIN32
#undef SetConsoleTitle
#else
typedef void *HANDLE;
typedef unsigned long DWORD;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef int BOOL;
typedef struct { short X, Y; } COORD;
#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE (-11)
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#endif
#define GetStdHandle(...) ((HANDLE)0)
#define GetTickCount() ((DWORD)jeux_clock_in_ms())
#define SetConsoleCP(...) 1
#define SetConsoleOutputCP(...) 1
#define SetConsoleTitle(...) 1
#define SetConsoleTextAttribute(...) 1
#define SetConsoleCursorPosition(...) 1
#define Beep(...) 1
#define clrscr() ((void)0)
#define gotoxy(...) ((void)0)
#define textcolor(...) ((void)0)
