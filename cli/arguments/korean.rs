//! Korean for the words that clap supplies itself, as it has no translations.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command};

pub(super) fn translate_help(mut command: Command) -> Command {
    // Building adds clap's own `help` and `version` entries, so that they can be reworded.
    command.build();
    translate_command(command)
}

fn translate_command(command: Command) -> Command {
    let heading = *command.get_styles().get_usage();
    let template = format!(
        "{{about-with-newline}}\n{heading}사용법:{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}"
    );
    let command = match command.get_name() {
        "help" => command.about("명령의 도움말을 봅니다"),
        _ => command,
    };
    command
        .help_template(template)
        .subcommand_help_heading("명령")
        .mut_args(translate_argument)
        .mut_subcommands(translate_command)
}

fn translate_argument(argument: Arg) -> Arg {
    let mut help = match argument.get_id().as_str() {
        "help" => "도움말을 봅니다".to_owned(),
        "version" => "버전을 봅니다".to_owned(),
        _ => argument.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    let heading = match argument.get_help_heading() {
        Some(heading) => heading.to_owned(),
        None if argument.is_positional() => "인자".to_owned(),
        None => "옵션".to_owned(),
    };
    if !argument.get_action().takes_values() {
        return argument.help(help).help_heading(heading);
    }
    let choices = argument.get_possible_values();
    if !choices.is_empty() && !argument.is_hide_possible_values_set() {
        let names: Vec<&str> = choices.iter().map(|choice| choice.get_name()).collect();
        help += &format!(" [{}]", names.join(", "));
    }
    if let [default] = argument.get_default_values() {
        help += &format!(" [기본값: {}]", default.to_string_lossy());
    }
    argument.help(help).help_heading(heading).hide_possible_values(true).hide_default_value(true)
}

pub(super) fn word_error(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let mut message = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            format!("'{}' 명령은 없습니다", context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: '{argument}'"),
        ErrorKind::MissingRequiredArgument => format!("필요한 인자가 빠졌습니다: {argument}"),
        ErrorKind::MissingSubcommand => "하위 명령이 필요합니다".to_owned(),
        ErrorKind::ArgumentConflict if argument == context(ContextKind::PriorArg) => {
            format!("'{argument}' 옵션은 한 번만 쓸 수 있습니다")
        }
        ErrorKind::ArgumentConflict => {
            format!("함께 쓸 수 없습니다: '{argument}', '{}'", context(ContextKind::PriorArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => format!("'{argument}'에 값이 필요합니다"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            format!("'{argument}'에 쓸 수 없는 값입니다: '{value}'{}", word_cause(error))
        }
        ErrorKind::InvalidUtf8 => "인자가 UTF-8이 아닙니다".to_owned(),
        _ => format!("인자가 잘못되었습니다 {argument}"),
    };
    for (label, kind) in [
        ("쓸 수 있는 값", ContextKind::ValidValue),
        ("쓸 수 있는 명령", ContextKind::ValidSubcommand),
        ("비슷한 명령", ContextKind::SuggestedSubcommand),
        ("비슷한 옵션", ContextKind::SuggestedArg),
    ] {
        let hint = context(kind);
        if !hint.is_empty() {
            message += &format!("\n  {label}: {hint}");
        }
    }
    if let Some(usage) = context(ContextKind::Usage).strip_prefix("Usage:") {
        message += &format!("\n\n사용법:{usage}");
    }
    message + "\n\n자세한 내용은 '--help'로 볼 수 있습니다."
}

/// Our own value parsers already speak Korean; the standard library's do not.
fn word_cause(error: &clap::Error) -> String {
    let Some(cause) = error.source() else { return String::new() };
    let words = match cause.downcast_ref::<ParseIntError>().map(ParseIntError::kind) {
        Some(IntErrorKind::Zero) => "1 이상이어야 합니다".to_owned(),
        Some(IntErrorKind::PosOverflow) => "너무 큰 수입니다".to_owned(),
        Some(_) => "0 이상의 정수여야 합니다".to_owned(),
        None => match cause.to_string().split_once(" is not in ") {
            Some((_, range)) => format!("범위: {range}"),
            None => cause.to_string(),
        },
    };
    format!(" ({words})")
}
