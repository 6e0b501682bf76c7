# Each folder is one target, made of the files in it.

# A header set is compiled once, and shared by every target that names it.
function(lineup_precompiled name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS")
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/${name}.cpp" CONTENT "")
    add_library(${name} OBJECT "${PROJECT_BINARY_DIR}/${name}.cpp")
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
endfunction()

set(common <algorithm> <chrono> <expected> <functional> <map> <memory> <optional> <ranges> <span> <stop_token> <vector>
    <QCoreApplication> <QDir> <QFile> <QFuture> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QPointer> <QProcess>
    <QTimer> <QCoroTask>)
lineup_precompiled(headers_core HEADERS ${common} LINKS Qt6::Core QCoro6::Core)
lineup_precompiled(headers_ui HEADERS ${common} <QApplication> <QBoxLayout> <QLabel> <QMainWindow> <QMenu> <QPainter>
                   <QStyledItemDelegate> <QTableView> <QToolButton> LINKS Qt6::Widgets QCoro6::Core)

set(link_rules "${CMAKE_CURRENT_LIST_DIR}/link-rules")

# Fails the target's build if it goes past the runner.
function(lineup_keep_to_runner target)
    add_custom_command(TARGET ${target} POST_BUILD COMMAND "${link_rules}" runner "${CMAKE_NM}" $<TARGET_OBJECTS:${target}>
                       COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

function(lineup_sources target headers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    target_sources(${target} PRIVATE ${sources})
    target_precompile_headers(${target} REUSE_FROM ${headers})
    lineup_keep_to_runner(${target})
endfunction()

# lineup_core(PATH/NAME LINK...) makes the library core_NAME of that folder, without the folders in it.
function(lineup_core folder)
    cmake_path(GET folder FILENAME name)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(core_${name} STATIC ${sources})
    target_precompile_headers(core_${name} REUSE_FROM headers_core)
    target_link_libraries(core_${name} PUBLIC Qt6::Core QCoro6::Core ${ARGN})
    add_custom_command(TARGET core_${name} POST_BUILD COMMAND "${link_rules}" layers ${folder} ${lower_folders} VERBATIM)
    set(lower_folders ${lower_folders} ${folder} PARENT_SCOPE)
    if(NOT name MATCHES "^(verdict|client|run)$")
        lineup_keep_to_runner(core_${name})
    endif()
endfunction()

function(lineup_ui name)
    add_library(ui_${name} STATIC)
    lineup_sources(ui_${name} headers_ui)
    target_link_libraries(ui_${name} PUBLIC Qt6::Widgets QCoro6::Core ${ARGN})
endfunction()

# Adds each subfolder that has a CMakeLists.txt.
macro(lineup_subfolders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory("${folder}")
    endforeach()
endmacro()
