//! `--help` and usage errors in Korean. In English they are clap's own, from `args.rs`.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory};

use super::args::Cli;

/// On each line a key, a tab and a text, in which `\n` is a line end.
const HELP: &str = include_str!("../messages/ko/help.tsv");
const TEMPLATE: &str = "{about}\n\n사용법: {usage}\n\n{all-args}{after-help}";

pub fn command() -> Command {
    let flag =
        |name: &'static str, letter, action| Arg::new(name).short(letter).long(name).action(action);
    let command = Cli::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true).display_order(101))
        .arg(flag("version", 'V', ArgAction::Version).display_order(102));
    let mut command =
        translated(command).subcommand_help_heading("명령").mut_subcommands(translated);
    // The `help` command exists only from here on.
    command.build();
    command.mut_subcommand("help", |help| help.about(text("help").unwrap_or_default()))
}

fn translated(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let command = command.help_template(TEMPLATE).about(text(&name).unwrap_or_default());
    command.after_help(text(&format!("{name}/examples")).unwrap_or_default()).mut_args(|argument| {
        let mut help = help_of(&name, &argument).unwrap_or_default();
        let values: Vec<String> =
            argument.get_possible_values().iter().map(|value| value.get_name().into()).collect();
        let takes_value = argument.get_action().takes_values();
        if takes_value && !values.is_empty() {
            help = format!("{help} [선택: {}]", values.join(", "));
        }
        if takes_value && let Some(default) = argument.get_default_values().first() {
            help = format!("{help} [기본값: {}]", default.display());
        }
        let heading = if argument.is_positional() { "인자" } else { "옵션" };
        // Under a heading of its own, clap would list the positional ones by name.
        let argument =
            if argument.get_id() == "paths" { argument.display_order(0) } else { argument };
        argument
            .help(help)
            .help_heading(heading)
            .hide_possible_values(takes_value)
            .hide_default_value(takes_value)
    })
}

fn help_of(command: &str, argument: &Arg) -> Option<String> {
    let id = argument.get_id();
    text(&format!("{command}/{id}")).or_else(|| text(&format!("/{id}")))
}

fn text(key: &str) -> Option<String> {
    let mut entries = HELP.lines().filter_map(|line| line.split_once('\t'));
    entries.find(|(id, _)| *id == key).map(|(_, text)| text.replace("\\n", "\n"))
}

/// `None` for help, for the version, and for errors so rare that they are left in English.
pub fn usage_error(error: &clap::Error) -> Option<String> {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let mut message = match error.kind() {
        ErrorKind::UnknownArgument => format!("알 수 없는 옵션이나 인자입니다: {argument}"),
        ErrorKind::InvalidSubcommand => {
            format!("알 수 없는 명령입니다: {}", context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => format!("꼭 필요한 인자가 빠졌습니다: {argument}"),
        ErrorKind::InvalidValue if value.is_empty() => format!("{argument}: 값이 빠졌습니다"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            format!("{argument}: 쓸 수 없는 값입니다: {value}")
        }
        ErrorKind::ArgumentConflict => {
            format!("함께 쓸 수 없습니다: {argument}, {}", context(ContextKind::PriorArg))
        }
        _ => return None,
    };
    let is_refused_value = error.kind() == ErrorKind::ValueValidation;
    let description = if is_refused_value { described(&argument) } else { None };
    let additions = [
        ("가능한 값", context(ContextKind::ValidValue)),
        (
            "비슷한 이름",
            context(ContextKind::SuggestedArg) + &context(ContextKind::SuggestedSubcommand),
        ),
        ("설명", description.unwrap_or_default()),
    ];
    for (label, addition) in additions.iter().filter(|(_, addition)| !addition.is_empty()) {
        message = format!("{message} ({label}: {addition})");
    }
    Some(message + ". 사용법은 --help로 볼 수 있습니다")
}

/// The help of the option that is shown as `--name <VALUE>`.
fn described(shown: &str) -> Option<String> {
    let long = shown.split(' ').next()?.strip_prefix("--")?;
    Cli::command().get_subcommands().find_map(|command| {
        let argument =
            command.get_arguments().find(|argument| argument.get_long() == Some(long))?;
        help_of(command.get_name(), argument)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_korean_help() {
        for command in Cli::command().get_subcommands() {
            let name = command.get_name();
            assert!(text(name).is_some() && text(&format!("{name}/examples")).is_some(), "{name}");
            for argument in command.get_arguments() {
                assert!(help_of(name, argument).is_some(), "{name} {}", argument.get_id());
            }
        }
    }
}
