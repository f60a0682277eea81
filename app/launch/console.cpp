#include "launch/console.h"

#include <QString>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#endif

namespace gw {

void printOn(std::FILE* stream, std::string_view text) {
#ifdef Q_OS_WIN
    const DWORD type = GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))));
    if (type != FILE_TYPE_DISK && type != FILE_TYPE_PIPE) {
        // Only for a moment, as closing a console ends all that is attached to it.
        const bool attached = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
        const HANDLE console =
            CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                        OPEN_EXISTING, 0, nullptr);
        const std::wstring wide = QString::fromUtf8(QByteArrayView(text)).toStdWString();
        DWORD written = 0;
        const bool printed =
            WriteConsoleW(console, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr) != 0;
        CloseHandle(console);
        if (attached) {
            FreeConsole();
        }
        if (printed) {
            return;
        }
    }
#endif
    std::fwrite(text.data(), 1, text.size(), stream);
}

}  // namespace gw
