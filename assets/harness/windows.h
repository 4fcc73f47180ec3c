/* Stands for windows.h and conio.h, as far as a console game uses them. Windows has its own types,
   but there too these calls must do nothing: a beep for each hand would take an hour. */
#ifdef _WIN32
#undef SetConsoleTitle
#undef FillConsoleOutputCharacter
#undef MessageBox
#undef PlaySound
#else
typedef void *HANDLE, *HWND, *LPVOID;
typedef unsigned DWORD, UINT, ULONG;
typedef unsigned short WORD, USHORT;
typedef unsigned char BYTE, BOOLEAN;
typedef int BOOL, INT, LONG;
typedef short SHORT;
typedef char CHAR, TCHAR, _TCHAR, *LPSTR;
typedef const char *LPCSTR;
typedef struct { SHORT X, Y; } COORD;
typedef struct { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;
#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define WINAPI
#define TEXT(text) text
#define _T(text) text
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define MAX_PATH 260
#define CP_ACP 0
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define STD_ERROR_HANDLE (-12)
#define ENABLE_PROCESSED_OUTPUT 1
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128
#define COMMON_LVB_REVERSE_VIDEO 0x4000
#define COMMON_LVB_UNDERSCORE 0x8000
#define VK_RETURN 13
#define VK_ESCAPE 27
#define VK_SPACE 32
#define VK_LEFT 37
#define VK_UP 38
#define VK_RIGHT 39
#define VK_DOWN 40
#define ZeroMemory(place, size) memset(place, 0, size)
#endif
#define GetStdHandle(...) ((HANDLE)0)
#define GetConsoleWindow() ((HWND)0)
#define GetTickCount() ((DWORD)jeux_clock_in_ms())
#define GetTickCount64() GetTickCount()
#define GetLastError() 0
#define GetAsyncKeyState(...) 0
#define GetConsoleCP() CP_UTF8
#define GetConsoleOutputCP() CP_UTF8
#define GetConsoleMode(console, mode) (*(mode) = 0, 1)
#define GetConsoleCursorInfo(console, info) (ZeroMemory(info, sizeof *(info)), 1)
#define GetConsoleScreenBufferInfo(console, info) (ZeroMemory(info, sizeof *(info)), 1)
#define SetConsoleCP(...) 1
#define SetConsoleOutputCP(...) 1
#define SetConsoleMode(...) 1
#define SetConsoleTitle(...) 1
#define SetConsoleTitleA(...) 1
#define SetConsoleTextAttribute(...) 1
#define SetConsoleCursorInfo(...) 1
#define SetConsoleCursorPosition(...) 1
#define SetConsoleScreenBufferSize(...) 1
#define SetConsoleWindowInfo(...) 1
#define FillConsoleOutputAttribute(...) 1
#define FillConsoleOutputCharacter(...) 1
#define FlushConsoleInputBuffer(...) 1
#define ShowWindow(...) 1
#define MessageBox(...) 1
#define MessageBeep(...) 1
#define PlaySound(...) 1
#define Beep(...) 1
#define clrscr() ((void)0)
#define gotoxy(...) ((void)0)
#define textcolor(...) ((void)0)
#define textbackground(...) ((void)0)
