/*
 * Starts Fivefold on its own Java, inside this process, so that it has our name and icon and ends when this is ended.
 * It is built three times: with WINDOW as 1, with ENGINE as 1, and with both as 0 for the console.
 */
#include <jni.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST_PATH = 32768, MOST_OPTIONS = 128, LONGEST_MESSAGE = 4096, FAILED = 1 };

typedef jint(JNICALL *CreateJava)(JavaVM **, void **, void *);

static wchar_t install[LONGEST_PATH];
static JavaVMOption options[MOST_OPTIONS];
static int option_count;

/* What the console had before, or 0. */
static UINT code_page_before;
static DWORD mode_before;

/* Where a window without a console collects its complaints, or NULL. */
static HANDLE complaints;

static void tell(const wchar_t *message) {
  HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
  char bytes[3 * LONGEST_MESSAGE];
  DWORD written;
  if (complaints != NULL) {
    MessageBoxW(NULL, message, L"Fivefold", MB_ICONERROR);
  } else if (!WriteConsoleW(errors, message, (DWORD)wcslen(message), &written, NULL)) {
    int length = WideCharToMultiByte(CP_UTF8, 0, message, -1, bytes, sizeof bytes, NULL, NULL);
    WriteFile(errors, bytes, length > 0 ? (DWORD)length - 1 : 0, &written, NULL);
  }
}

/* Java calls this as it exits. */
static void JNICALL finish(jint status) {
  if (code_page_before != 0) {
    SetConsoleOutputCP(code_page_before);
  }
  if (mode_before != 0) {
    SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), mode_before);
  }
  if (status != 0 && complaints != NULL) {
    static char bytes[LONGEST_MESSAGE];
    static wchar_t text[LONGEST_MESSAGE];
    DWORD length = 0;
    SetFilePointer(complaints, 0, NULL, FILE_BEGIN);
    if (ReadFile(complaints, bytes, sizeof bytes - 1, &length, NULL) && length > 0) {
      MultiByteToWideChar(CP_UTF8, 0, bytes, (int)length, text, LONGEST_MESSAGE - 1);
      tell(text);
    }
  }
}

static _Noreturn void fail(const wchar_t *english, const wchar_t *chinese) {
  tell(PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE ? chinese : english);
  finish(0);
  ExitProcess(FAILED);
}

/* The result is good until the next call. */
static const wchar_t *installed(const wchar_t *name) {
  static wchar_t path[LONGEST_PATH + MAX_PATH];
  swprintf(path, ARRAYSIZE(path), L"%ls\\%ls", install, name);
  return path;
}

static BOOL is_installed(void) {
  return GetFileAttributesW(installed(L"fivefold.launcher.jar")) != INVALID_FILE_ATTRIBUTES;
}

/* Beside this program, or else where the installer put it: some boards want an engine copied into their own folder. */
static void find_install(void) {
  GetModuleFileNameW(NULL, install, LONGEST_PATH);
  *wcsrchr(install, L'\\') = 0;
  DWORD size = sizeof install;
  if (!is_installed() &&
      (RegGetValueW(HKEY_CURRENT_USER, L"Software\\Fivefold", L"Folder", RRF_RT_REG_SZ, NULL, install, &size) != 0 ||
       !is_installed())) {
    fail(L"fivefold: Fivefold's files are not beside this program. Unpack the whole zip, or run the installer.\n",
         L"fivefold: 本程序旁边没有 Fivefold 的文件。请完整解压 zip，或运行安装程序。\n");
  }
}

/* Java reads its options in the process's code page, which the manifest makes UTF-8. */
static void add_option(const wchar_t *format, ...) {
  static wchar_t text[2 * LONGEST_PATH];
  va_list values;
  va_start(values, format);
  vswprintf(text, ARRAYSIZE(text), format, values);
  va_end(values);
  int size = WideCharToMultiByte(CP_ACP, 0, text, -1, NULL, 0, NULL, NULL);
  char *bytes = malloc((size_t)size);
  if (bytes == NULL || option_count == MOST_OPTIONS - 1) {
    fail(L"fivefold: FIVEFOLD_OPTS has too many options.\n", L"fivefold: FIVEFOLD_OPTS 中的选项太多。\n");
  }
  WideCharToMultiByte(CP_ACP, 0, text, -1, bytes, size, NULL, NULL);
  options[option_count++].optionString = bytes;
}

/* Output goes to a console as UTF-8, which shows every letter. Input stays in the console's own code page. */
static void describe_console(void) {
  HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
  DWORD mode;
  DWORD output_mode;
  BOOL shows_output = GetConsoleMode(output, &output_mode);
  BOOL shows_errors = GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
  BOOL has_cursor = shows_output && SetConsoleMode(output, output_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  mode_before = has_cursor ? output_mode : 0;
  if (shows_output || shows_errors) {
    code_page_before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
  }
  if (shows_errors && has_cursor) {
    add_option(L"-Dfivefold.terminal=true");
  }
  if (GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode)) {
    UINT page = GetConsoleCP();
    add_option(L"-Dfivefold.console=%ls", has_cursor && _wgetenv(L"NO_COLOR") == NULL ? L"screen" : L"keyboard");
    if (page != CP_UTF8) {
      add_option(L"-Dfivefold.typed=%ls%u", page >= 874 && page <= 950 ? L"ms" : L"cp", page);
    }
  }
}

/* Without a console nobody would read why the window did not open. */
static void collect_complaints(void) {
  wchar_t folder[MAX_PATH + 1];
  wchar_t file[MAX_PATH + 1];
  if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN && GetTempPathW(MAX_PATH, folder) != 0 &&
      GetTempFileNameW(folder, L"5f", 0, file) != 0) {
    complaints = CreateFileW(file, GENERIC_READ | GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
    SetStdHandle(STD_ERROR_HANDLE, complaints);
  }
}

/* The start script of the other systems gives the reason for each. The last three are those of the jar's manifest. */
static void choose_options(BOOL is_engine) {
  const wchar_t *own = _wgetenv(L"FIVEFOLD_OPTS");
  own = own == NULL ? L"" : own + wcsspn(own, L" \t");
  add_option(L"-Djava.class.path=%ls", installed(L"fivefold.launcher.jar"));
  add_option(L"-Dfivefold.native=true");
  add_option(L"-Dswt.autoScale=quarter");
  add_option(L"-Dfile.encoding=UTF-8");
  add_option(L"-Xlog:disable");
  add_option(L"-XX:+DisplayVMOutputToStderr");
  add_option(L"-XX:-UsePerfData");
  add_option(L"-XX:MaxRAMPercentage=50");
  add_option(L"--add-exports=java.base/jdk.internal.module=ALL-UNNAMED");
  add_option(L"--add-opens=java.base/java.net=ALL-UNNAMED");
  add_option(L"--enable-native-access=ALL-UNNAMED");
  if (is_engine && wcsstr(own, L"GC") == NULL && wcsstr(own, L"HeapFreeRatio") == NULL) {
    const wchar_t *frugal[] = {L"-XX:+UseSerialGC", L"-Xms16m", L"-Xmn8m", L"-XX:MinHeapFreeRatio=5", L"-XX:MaxHeapFreeRatio=10"};
    for (size_t index = 0; index < ARRAYSIZE(frugal); index++) {
      add_option(L"%ls", frugal[index]);
    }
  }
  int count = 0;
  wchar_t **words = *own == 0 ? NULL : CommandLineToArgvW(own, &count);
  for (int index = 0; index < count; index++) {
    add_option(L"%ls", words[index]);
  }
  options[option_count++] = (JavaVMOption){"exit", (void *)finish};
}

/* The arguments go in as they are, in UTF-16, so that no code page can lose a letter of a file's name. */
static void run(int count, const wchar_t *const *arguments) {
  SetDllDirectoryW(installed(L"runtime\\bin"));
  HMODULE library = LoadLibraryW(installed(L"runtime\\bin\\server\\jvm.dll"));
  CreateJava create = library == NULL ? NULL : (CreateJava)(void *)GetProcAddress(library, "JNI_CreateJavaVM");
  JavaVMInitArgs settings = {JNI_VERSION_10, option_count, options, JNI_FALSE};
  JavaVM *machine;
  JNIEnv *java;
  if (create == NULL || create(&machine, (void **)&java, &settings) != JNI_OK) {
    fail(L"fivefold: Java did not start. Check FIVEFOLD_OPTS if you have set it, or install Fivefold again.\n",
         L"fivefold: Java 未能启动。如果设置了 FIVEFOLD_OPTS，请检查它，否则请重新安装 Fivefold。\n");
  }
  // Engines that Fivefold starts must find their own libraries, and not Java's.
  SetDllDirectoryW(NULL);
  jclass start = (*java)->FindClass(java, "fivefold/launcher/Main");
  if (start != NULL) {
    jmethodID method = (*java)->GetStaticMethodID(java, start, "main", "([Ljava/lang/String;)V");
    jobjectArray words = (*java)->NewObjectArray(java, count, (*java)->FindClass(java, "java/lang/String"), NULL);
    for (int index = 0; index < count; index++) {
      jstring word = (*java)->NewString(java, arguments[index], (jsize)wcslen(arguments[index]));
      (*java)->SetObjectArrayElement(java, words, index, word);
    }
    (*java)->CallStaticVoidMethod(java, start, method, words);
  }
  fail(L"fivefold: Fivefold's files are damaged. Install it again.\n", L"fivefold: Fivefold 的文件已损坏，请重新安装。\n");
}

int wmain(int count, wchar_t **words) {
  const wchar_t *engine[] = {L"engine"};
  if (WINDOW) {
    collect_complaints();
    // A window that is open already may then come to the front with the files.
    AllowSetForegroundWindow(ASFW_ANY);
  } else {
    describe_console();
  }
  find_install();
  choose_options(ENGINE || (count > 1 && wcscmp(words[1], engine[0]) == 0));
  run(ENGINE ? 1 : count - 1, ENGINE ? engine : (const wchar_t *const *)words + 1);
  return FAILED;
}
