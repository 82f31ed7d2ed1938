; The position, and how it is shown. A point is rank * 9 + file, from A1.

FILES           equ 9
RANKS           equ 10
POINTS          equ FILES * RANKS
NOWHERE         equ 0FFh
BOARD_X         equ 16
BOARD_Y         equ 2
CELL_BYTES      equ 5
CELL_HEIGHT     equ 18
CELL_SIZE       equ CELL_BYTES * CELL_HEIGHT
SPRITE_SIZE     equ CELL_SIZE * 2
FILE_LABEL_Y    equ 183
TURN_Y          equ 31
SMALL_LETTER    equ 20h                 ; Blue's pieces are in small letters, as in FEN
FLASH_TICKS     equ 8
TIMER_CONTROL   equ 43h
TIMER_SPEAKER   equ 42h
SPEAKER_GATE    equ 61h
%define pitch(hertz) (1193182 / (hertz))

        section .data
symbols:        db 'KABNRCPkabnrcp'
opening_view:   db 'R0rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w', 0
discs:          dw chinese_discs
cursor_mark:    dw mark_cursor_red
red_name:       db 'Red', 0
blue_name:      db 'Blue', 0
you_play:       db 'You play ', 0
your_move:      db 'Your move', 0
waiting_for:    db 'Waiting for ', 0
game_is_over:   db 'The game is over', 0
not_connected:  db 'Not connected', 0

        section .bss
board:          resb POINTS
our_case:       resb 1                  ; 0 for Red, SMALL_LETTER for Blue
turn_case:      resb 1
game_over:      resb 1
cursor:         resb 1
held:           resb 1
last_origin:    resb 1
last_target:    resb 1
flashed_at:     resw 1
beeped_at:      resw 1
cell:           resb CELL_SIZE
move_words:     resb 16

        section .text
board_open:
        mov si, opening_view
; SI: our colour, the rules, and a FEN.
take_view:
        lodsw
        mov byte [our_case], 0
        mov byte [cursor], 4
        cmp al, 'R'
        je .seated
        mov byte [our_case], SMALL_LETTER
        mov byte [cursor], POINTS - 5
.seated:
        mov di, board
        mov cx, POINTS
        xor al, al
        rep stosb
        mov dx, POINTS - FILES          ; where the present rank starts
        mov bx, dx
.symbol:
        lodsb
        cmp al, ' '
        jbe .turn
        cmp al, '/'
        je .rank
        cmp al, '9'
        jbe .gap
        cmp bx, POINTS
        jae .symbol
        mov [board + bx], al
        mov al, '1'
.gap:   sub al, '0'
        cbw
        add bx, ax
        jmp .symbol
.rank:  sub dx, FILES
        mov bx, dx
        jmp .symbol
.turn:  mov byte [turn_case], 0
        cmp byte [si], 'b'
        jne .known
        mov byte [turn_case], SMALL_LETTER
.known: mov byte [game_over], 0
        mov al, NOWHERE
        mov [held], al
        mov [last_origin], al
        mov [last_target], al
        call draw_labels
draw_board:
        mov al, POINTS - 1
.next:  call draw_point
        dec al
        jns .next
; Shows whose turn it is, beside that side's King.
draw_turn:
        wipe PANEL_X, TURN_Y, SCREEN_WIDTH - PANEL_X, 2 * LINE_HEIGHT
        mov di, cell
        mov cx, CELL_SIZE
        xor al, al
        rep stosb
        mov al, 'K'
        or al, [turn_case]
        call add_disc
        mov ax, TURN_Y
        mov bx, PANEL_X / 4
        call show_cell
        pen PANEL_X + 24, TURN_Y, WHITE
        mov si, not_connected
        cmp byte [online], 0
        je .last
        mov si, game_is_over
        cmp byte [game_over], 0
        jne .said
        mov si, your_move
        mov al, [turn_case]
        cmp al, [our_case]
        je .said
        mov si, waiting_for
        call put_text
        mov al, [turn_case]
        call name_side
.said:  call put_text
        pen PANEL_X + 24, TURN_Y + LINE_HEIGHT, WHITE
        mov si, you_play
        call put_text
        mov al, [our_case]
        call name_side
        mov [ink], ax
.last:  jmp put_text

; From a case in AL: SI the side's name, and AX its ink.
name_side:
        test al, al
        mov si, red_name
        mov ax, RED
        jz .done
        mov si, blue_name
        mov ax, CYAN
.done:  ret

; SI: an era, which a guest has no use for, and a move such as h2e2.
take_move:
        lodsw
        call read_point
        jae .done
        mov dl, al
        call read_point
        jae .done
        mov dh, al
        xor bh, bh
        xor cl, cl
        mov bl, dl
        xchg cl, [board + bx]
        mov bl, dh
        mov [board + bx], cl
        push word [last_origin]
        mov [last_origin], dx           ; and the target, which follows it
        call put_down
        pop ax
        call draw_two_points
        mov ax, [last_origin]
        call draw_two_points
        call log_move
        xor byte [turn_case], SMALL_LETTER
        call draw_turn
        mov ax, pitch(660)
        jmp beep
.done:  ret

; AL: the point named at SI. Carry if it is on the board.
read_point:
        lodsw
        sub ax, 'a0'
        mov bl, al
        mov al, FILES
        mul ah
        add al, bl
        cmp al, POINTS
        ret

log_move:
        mov al, [turn_case]
        call name_side
        push ax
        mov di, move_words
.name:  lodsb
        stosb
        test al, al
        jnz .name
        mov byte [di - 1], ' '
        mov ax, [last_origin]
        call write_move
        pop ax
        mov si, move_words
        jmp log

; Writes the move from AL to AH at DI, as H3-E3 and a zero.
write_move:
        push ax
        call write_point
        mov al, '-'
        stosb
        pop ax
        mov al, ah
write_point:
        call split_point
        xchg al, ah
        add al, 'A'
        stosb
        mov al, ah
; Writes rank AL at DI as 1 to 10, and leaves DI at a zero after it.
write_rank:
        add al, '1'
        cmp al, '9'
        jbe .last
        mov al, '1'
        stosb
        dec al
.last:  stosb
        mov byte [di], 0
        ret

; From a point in AL: its rank in AL and its file in AH. Changes CL.
split_point:
        xor ah, ah
        mov cl, FILES
        div cl
        ret

; From a point in AL: AX the top row of its cell, and BX the cell's byte column.
place_point:
        cmp byte [our_case], 0
        je .facing
        neg al
        add al, POINTS - 1
.facing:
        call split_point
        mov cl, RANKS - 1
        sub cl, al
        mov al, CELL_BYTES
        mul ah
        add ax, BOARD_X / 4
        mov bx, ax
        mov al, CELL_HEIGHT
        mul cl
        add ax, BOARD_Y
        ret

draw_labels:
        wipe 0, 0, BOARD_X, FILE_LABEL_Y
        wipe 0, FILE_LABEL_Y, PANEL_X, 8
        mov word [ink], CYAN            ; which is white over the red frame
        xor ax, ax
.next:  push ax                         ; a point on the diagonal gives a rank and a file
        mov ah, FILES + 1
        mul ah
        cmp al, POINTS
        jb .placed
        dec al
.placed:
        call place_point
        add ax, 5
        mov [pen_y], ax
        pop ax
        push ax
        push bx
        mov word [pen_x], 5
        cmp al, RANKS - 1
        jne .rank
        mov word [pen_x], 2
.rank:  mov di, move_words
        call write_rank
        mov si, move_words
        call put_text
        pop bx
        pop ax
        cmp al, FILES
        je .done
        push ax
        times 2 shl bx, 1
        add bx, 7
        mov [pen_x], bx
        mov word [pen_y], FILE_LABEL_Y
        add al, 'A'
        call put_character
        pop ax
        inc ax
        jmp .next
.done:  ret

draw_two_points:
        call draw_point
        mov al, ah
; Draws point AL, unless it is NOWHERE. Keeps AX.
draw_point:
        cmp al, POINTS
        jae .done
        push ax
        mov bp, ax
        call place_point
        push ax
        push bx
        call locate
        mov di, cell
        mov dl, CELL_HEIGHT
.row:   mov cx, CELL_BYTES
        rep movsb
        add si, ROW_BYTES - CELL_BYTES
        dec dl
        jnz .row
        mov dx, bp
%macro mark 2                           ; the sprite, if point DL is this one
        cmp dl, [%1]
        jne %%elsewhere
        mov si, %2
        call add_sprite
%%elsewhere:
%endmacro
        mark last_origin, mark_from
        mark last_target, mark_to
        mark held, mark_held
        mov bl, dl
        xor bh, bh
        mov al, [board + bx]
        call add_disc
        mark cursor, [cursor_mark]
        pop bx
        pop ax
        call show_cell
        pop ax
.done:  ret

; Adds the disc for symbol AL to the cell, if it is a piece. Keeps DX.
add_disc:
        mov di, symbols
        mov cx, 14
        repne scasb
        jne add_sprite.done
        mov al, 13
        sub al, cl
        mov ah, SPRITE_SIZE
        mul ah
        add ax, [discs]
        mov si, ax
add_sprite:
        mov di, cell
        mov cx, CELL_SIZE
.byte:  lodsw
        and al, [di]
        or al, ah
        stosb
        loop .byte
.done:  ret

; At row AX and byte column BX.
show_cell:
        call locate
        mov si, cell
        mov bx, CELL_BYTES
        mov dx, CELL_HEIGHT * 256 + CELL_BYTES
        jmp copy_to_screen

put_down:
        mov al, NOWHERE
; Picks up the piece on AL, and puts down any other.
hold:   mov ah, al
        xchg ah, [held]
        jmp draw_two_points

; Moves the cursor to AL.
point_at:
        mov ah, al
        xchg ah, [cursor]
        jmp draw_two_points

switch_discs:
        mov ax, chinese_discs
        cmp ax, [discs]
        jne .chosen
        mov ax, roman_discs
.chosen:
        mov [discs], ax
        jmp draw_board

; Flashes the cursor, and ends a beep.
board_poll:
        mov ax, [now]
        sub ax, [beeped_at]
        cmp ax, 2
        jb .flash
        call silence
.flash: mov ax, [now]
        sub ax, [flashed_at]
        cmp ax, FLASH_TICKS
        jb .done
        add [flashed_at], ax
        mov ax, mark_cursor_red
        cmp ax, [cursor_mark]
        jne .chosen
        mov ax, mark_cursor_black
.chosen:
        mov [cursor_mark], ax
        mov al, [cursor]
        call draw_point
.done:  ret

; AX: the timer's divisor.
beep:   push ax
        mov al, 0B6h                    ; channel 2, both bytes, a square wave
        out TIMER_CONTROL, al
        pop ax
        out TIMER_SPEAKER, al
        mov al, ah
        out TIMER_SPEAKER, al
        in al, SPEAKER_GATE
        or al, 3
        out SPEAKER_GATE, al
        mov ax, [now]
        mov [beeped_at], ax
        ret

silence:
        in al, SPEAKER_GATE
        test al, 3
        jz .done
        and al, ~3 & 0FFh
        out SPEAKER_GATE, al
.done:  ret
